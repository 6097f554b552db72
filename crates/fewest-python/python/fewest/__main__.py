"""The `fewest` command, which is also `python -m fewest`."""

import os
import signal
import sys

from . import _native


def main() -> int:
    """Runs the command as the binary does, and gives its exit status."""
    # Python would only note a Ctrl-C, and act on it once the command had ended.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    # Where the path has no Python that works, solutions run on this one. It comes
    # before the stand-ins that would open Windows' store or macOS's installer.
    folders = os.get_exec_path()
    place = 0 if os.name == "nt" else len(folders)
    if sys.platform == "darwin" and "/usr/bin" in folders:
        place = folders.index("/usr/bin")
    folders.insert(place, os.path.dirname(sys.executable))
    os.environ["PATH"] = os.pathsep.join(folders)
    return _native.run_command(["fewest", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
