import { html } from "../player/elements";
import { button, counted } from "../shell/widgets";
import { watchSaving } from "../storage/journal";
import { claim, foreignWork, type Parcel } from "../storage/outbox";

function card(parcels: Parcel[]): HTMLElement {
  const path = parcels[0]?.folder?.path;
  const amount = counted(parcels.length, "entry", "entries");
  const about =
    path === undefined
      ? [
          `This browser holds ${amount} that an earlier release left, and this data folder has ` +
            "none of that work. If it is yours, add it. If it is from another folder, it goes " +
            "there when that folder is opened on this port.",
        ]
      : [
          `This browser holds ${amount} that did not reach `,
          html("code", {}, path),
          ". That work goes there when that folder is opened on this port. Add it here only if " +
            "it is yours, and that folder has been moved or lost.",
        ];
  const discard = () => confirm(`Delete ${amount} for good?`) && claim(parcels, "delete");
  return html(
    "section",
    { class: "card backup" },
    html("h2", {}, path === undefined ? "Work from an earlier release" : "Work for another folder"),
    html("p", { class: "muted" }, ...about),
    html(
      "div",
      { class: "row" },
      button("Add to this folder", undefined, () => claim(parcels)),
      button("Delete", undefined, discard, "quiet"),
    ),
  );
}

/** A card for each other folder that the browser holds work for. */
export function foreignWorkCards(signal: AbortSignal): HTMLElement {
  const element = html("div", { class: "foreign-work" });
  let shown = "";
  const update = (): void => {
    const keys = foreignWork.map(({ key }) => key).join();
    // A card that was made again would lose the keyboard's focus, or half a click.
    if (keys === shown) return;
    shown = keys;
    const groups = Map.groupBy(foreignWork, ({ folder }) => folder?.id);
    element.replaceChildren(...[...groups.values()].map(card));
  };
  watchSaving(update, signal);
  return element;
}
