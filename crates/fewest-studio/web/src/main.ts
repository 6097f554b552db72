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
import { connect, loadCatalog } from "./server/connection";
import { header } from "./shell/header";
import { route } from "./shell/router";
import { ownFolder } from "./storage/binding";
import { openFolder } from "./storage/folder";
import { watchSaving } from "./storage/journal";

const main = html("main", { tabindex: -1 });
document.body.append(header(main), main);

async function start(): Promise<void> {
  const [catalog] = await Promise.all([loadCatalog(), connect().then(openFolder)]);
  const redraw = route(main, catalog);
  if (ownFolder()) return;
  await new Promise<void>((resolve) => watchSaving(() => ownFolder() && resolve()));
  // The studio may have been started again meanwhile, with other exercises.
  redraw(await loadCatalog());
}

start().catch(() => {
  const remedy = "Start `fewest studio` again, and reload this page. Your drafts are kept.";
  main.replaceChildren(messagePage("The exercises did not load", remedy).element);
});
