import type { TemplateResult } from "lit";
import { type Screen, strategyOf } from "#kit";
import { menu } from "../player/menu.ts";
import { lessons } from "./lessons.ts";
import { text } from "./text.ts";

const optionsOf = ({ language }: Screen, prefix = ""): [string, string][] =>
  Object.entries(lessons[language]).map(([id, { name }]) => [id, prefix + name]);

export function searchMenu(screen: Screen): TemplateResult {
  const chosen = strategyOf(screen.settings.strategy) ?? "bfs";
  return menu(text[screen.language].search, optionsOf(screen), chosen, (strategy) => screen.change({ strategy }));
}

export function versusMenu(screen: Screen): TemplateResult {
  const t = text[screen.language];
  const choose = (id: string): void => screen.change({ versus: id || null });
  return menu(t.versus, [["", t.alone], ...optionsOf(screen, "vs ")], screen.settings.versus ?? "", choose);
}
