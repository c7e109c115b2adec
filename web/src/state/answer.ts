import { isRefusal, orRefusal, type Refusal } from "../engine/errors.ts";
import type { Go, Solved } from "../engine/methods.ts";
import { FIELDS, type Field, problemOf, type Settings } from "./settings.ts";

/** What Go makes of the settings. */
export interface Answer {
  refusals: Partial<Record<Field, Refusal>>;
  /** Undefined while the input is not valid. */
  solved?: Solved;
  /** The path setting names no path, so path 0 stands in. */
  pathRefused?: boolean;
  /** The numbers and the path that were asked for. */
  question?: string;
}

/** Returns `previous` itself for the same question, however it was typed. */
export function answerTo(go: Go, settings: Settings, previous: Answer): Answer {
  const problem = problemOf(settings);
  const refusals: Answer["refusals"] = {};
  for (const field of FIELDS) {
    const value = orRefusal(() => go.readNumber({ field, text: settings[field] }));
    if (isRefusal(value)) refusals[field] = value;
    else problem[field] = value;
  }
  if (Object.keys(refusals).length > 0) return { refusals };
  const { path } = settings;
  const question = JSON.stringify([problem, path]);
  if (question === previous.question) return previous;
  const chosen = path ? orRefusal(() => go.solve({ ...problem, i: path })) : undefined;
  const solved = chosen && !isRefusal(chosen) ? chosen : go.solve(problem);
  return { refusals, solved, pathRefused: isRefusal(chosen) && !solved.reason, question };
}

/** With one path or none there is nothing to map, and the setting waits for an input that has more. */
export function showsMap({ map }: Settings, solved: Solved | undefined): boolean {
  return map === "1" && (solved?.pathCount ?? 0) > 1;
}
