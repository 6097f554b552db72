import { html } from "../player/elements";
import { type IconName, icon } from "./icons";

export function button(
  label: string,
  picture: IconName | undefined,
  action: (event: MouseEvent) => void,
  classes = "",
): HTMLButtonElement {
  const element = html("button", { type: "button", class: `button ${classes}` });
  element.append(picture ? icon(picture) : "", html("span", {}, label));
  element.addEventListener("click", action);
  return element;
}

export function copyButton(label: string, text: string): HTMLButtonElement {
  const copy = async (): Promise<void> => {
    const outcome = await navigator.clipboard.writeText(text).then(
      () => "Copied",
      () => "The browser refused",
    );
    control.lastElementChild?.replaceChildren(outcome);
    setTimeout(() => control.lastElementChild?.replaceChildren(label), 1600);
  };
  const control = button(label, "copy", copy, "copy");
  control.ariaLive = "polite";
  return control;
}

export function badge(look: { title: string; tone?: string; picture?: IconName }): HTMLElement {
  const { title, tone = "", picture } = look;
  return html("span", { class: `badge ${tone}` }, picture ? icon(picture) : "", title);
}

export function select(
  label: string,
  options: { name: string; title: string }[],
): HTMLSelectElement {
  const choices = options.map(({ name, title }) => html("option", { value: name }, title));
  return html("select", { class: "field", "aria-label": label }, ...choices);
}

/** Folded content, which is not built until it is first asked for. */
export function fold(
  summary: (Node | string)[],
  content: () => Node[],
  open = false,
): HTMLDetailsElement {
  const details = html("details", { class: "fold", open }, html("summary", {}, ...summary));
  const fill = (): void => details.append(html("div", { class: "fold-body" }, ...content()));
  if (open) fill();
  else details.addEventListener("toggle", fill, { once: true });
  return details;
}

/** Plain text in which `backticks` mark code. */
export function sentence(text: string): (Node | string)[] {
  const pieces = text.split(/`([^`\n]+)`/);
  return pieces.map((piece, index) => (index % 2 === 1 ? html("code", {}, piece) : piece));
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
