// Which views a widget shows. One that is switched away is disconnected, which ends its work, and keeps its state.

import { cache } from "lit/directives/cache.js";
import type { Draw } from "../draw/figure.ts";
import { drawResult } from "../draw/result.ts";
import type { Solved } from "../engine/methods.ts";
import { parts } from "../parts/resource.ts";
import { renderSolve } from "../solve/view.ts";
import { showsMap } from "../state/answer.ts";
import { type Settings, viewOf } from "../state/settings.ts";
import type { Exhibit, PartName, PictureFormat, Screen } from "../ui/screen.ts";

export function partsFor(settings: Settings, solved: Solved | undefined): PartName[] {
  const view = viewOf(settings);
  if (view !== "solve") return [view];
  return showsMap(settings, solved) ? ["map"] : [];
}

export function renderView(screen: Screen): unknown {
  return cache(screen.view === "solve" ? renderSolve(screen) : screen.part(screen.view));
}

export function pictureOf(screen: Screen): Draw | undefined {
  const { settings, solved, language } = screen;
  const [name] = partsFor(settings, solved);
  const own = name && parts[name].value?.picture?.(screen);
  return own || (solved && ((width) => drawResult(solved, language, width, settings.working === "all")));
}

export async function exhibitOf(screen: Screen, signal: AbortSignal): Promise<Exhibit | undefined> {
  const [part] = await Promise.all(partsFor(screen.settings, screen.solved).map((name) => parts[name].ready()));
  return part?.exhibit?.(screen, signal);
}

export async function fileOf(screen: Screen, format: PictureFormat): Promise<Blob> {
  return (await parts.share.ready()).fileOf?.(screen, format) as Promise<Blob>;
}
