// The entry point of the one-file player.

import "../theme.css";
