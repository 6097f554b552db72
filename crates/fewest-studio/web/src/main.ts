import "./theme.css";
import "./styles/fonts.css";
import "./styles/shell.css";
import "./styles/widgets.css";
import { html } from "./player/elements";
import { connect } from "./server/connection";
import { header } from "./shell/header";
import { route } from "./shell/router";

const main = html("main", { tabindex: -1 });
document.body.append(header(main), main);

void connect().then(() => route(main, { languages: [], exercises: [] }));
