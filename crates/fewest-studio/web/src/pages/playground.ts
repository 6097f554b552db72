import { html } from "../player/elements";
import { PUZZLES } from "../player/examples";
import { decodeLink, encodeLink } from "../player/link";
import type { PlayerState } from "../player/state";
import { connectedPlayer } from "../server/player";
import type { Page } from "../shell/router";
import { messagePage } from "./message";

const [FIRST] = PUZZLES;
const OPENING: PlayerState = { puzzle: FIRST?.name ?? "", input: FIRST?.input ?? "" };

export function playgroundPage(link: string, signal: AbortSignal): Page {
  const initial = link === "" ? OPENING : decodeLink(link);
  if (!initial) {
    const cause = "It has been cut short, or was made by a newer fewest. Ask for it again in full.";
    return messagePage("This link cannot be read", cause);
  }

  const onChange = (state: PlayerState): void => {
    if (!location.hash.startsWith("#/play")) return;
    history.replaceState(history.state, "", `#/play/${encodeLink(state)}`);
  };

  const saved = { place: "playground", resume: link === "" };
  const host = html("div");
  const heading = html(
    "div",
    { class: "row page-heading" },
    html("h1", {}, "Playground"),
    html("p", { class: "lede muted" }, "Any input and any rules, a step at a time."),
  );
  return {
    title: "Playground",
    element: html("div", { class: "page wide" }, heading, host),
    show: () => connectedPlayer(host, { initial, saved, onChange }, signal),
  };
}
