import "./theme.css";
import "./styles/fonts.css";
import "./styles/shell.css";
import "./styles/widgets.css";
import "./styles/prose.css";
import "./styles/home.css";
import "./styles/progress.css";
import "./styles/exercise.css";
import "./styles/case.css";
import "./styles/workbench.css";
import "./styles/report.css";
import "./styles/steps.css";
import { messagePage } from "./pages/message";
import { html } from "./player/elements";
import { loadCatalog } from "./server/catalog";
import { header } from "./shell/header";
import { route } from "./shell/router";
import { openStorage } from "./storage/open";

const main = html("main", { tabindex: -1 });
document.body.append(header(main), main);

Promise.all([loadCatalog(), openStorage()]).then(
  ([catalog]) => route(main, catalog),
  () => {
    const remedy = "Start `fewest studio` again, and reload this page. Your drafts are kept.";
    main.append(messagePage("The exercises did not load", remedy).element);
  },
);
