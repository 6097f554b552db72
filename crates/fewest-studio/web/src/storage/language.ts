// Which language an exercise opens in.

import type { Language } from "../generated";
import { keyOf } from "./binding";
import type { Draft } from "./entry";
import { allWork } from "./journal";
import { settings } from "./settings";

/** Latest first, and only those that can be opened. */
export function draftsIn(languages: Language[]): Draft[] {
  const drafts = allWork().filter((entry) => entry.kind === "draft");
  return drafts.filter(({ language }) => languages.some(({ name }) => name === language));
}

/** The one chosen for this exercise, or else that of its latest draft, or else the last chosen. */
export function languageFor(exercise: string, languages: Language[]): Language | undefined {
  const preferred = [
    settings.get(`language.${exercise}`),
    draftsIn(languages).find((draft) => draft.exercise === keyOf(exercise))?.language,
    settings.get("language"),
  ];
  return preferred.flatMap((name) => languages.filter((it) => it.name === name))[0] ?? languages[0];
}

export function chooseLanguage(exercise: string, language: string): void {
  settings.set(`language.${exercise}`, language);
  settings.set("language", language);
}

/** Makes a link to an exercise open it in `language`, in this tab or in a new one. */
export function chooseOnFollow(link: HTMLElement, exercise: string, language: string): void {
  for (const gesture of ["click", "auxclick", "contextmenu"]) {
    link.addEventListener(gesture, () => chooseLanguage(exercise, language));
  }
}
