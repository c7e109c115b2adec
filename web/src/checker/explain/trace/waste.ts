// What a slow program does on a small input: a value that it takes again and again, or a loop that does not end.

import { type Node, variablesAt } from "../../program/index.ts";
import type { Beyond, Shown, Step, Waste } from "../../report/index.ts";
import { operandsSeen, type Run } from "./tracer.ts";

/** Of a run that did not end, this many of the last steps are looked at. */
const TAIL = 2000;

/** The step in which one line starts from one value for the third time. A line may run several times for each start. */
export function repeatsIn({ code, sites, sightings }: Run): Waste | undefined {
  const moves = sightings.filter(({ site, step }) => sites[site].sign && step !== undefined);
  const keys = moves.map((one) => `${one.site} ${operandsSeen(sites[one.site], one)}`);
  const [times, usual] = [new Map<string, number>(), new Map<number, number>()];
  for (const [i, sighting] of moves.entries()) {
    const site = sites[sighting.site];
    // A search starts from its first value once.
    if (!usual.has(sighting.site)) usual.set(sighting.site, keys.filter((key) => key === keys[i]).length);
    times.set(keys[i], (times.get(keys[i]) ?? 0) + 1);
    const start = site.parts.findIndex((part) => part.is("name") && code.inputOf(part) !== "n");
    const value = operandsSeen(site, sighting)[start];
    if (times.get(keys[i]) === 1 + 2 * Number(usual.get(sighting.site)) && Number.isInteger(value))
      return { code: "repeats", value, line: code.lineOf(site.node), step: sighting.step ?? 0 };
  }
  return undefined;
}

/** The first value that was stored though it lies outside x to y. */
function beyondIn({ code, sites, sightings, trial }: Run): (Beyond & { step: number }) | undefined {
  const [x, y] = trial.testCase;
  const kept = sightings.filter(({ site, value }) => sites[site].kind === "keeps" && (value > y || value < x));
  const first = kept.find(({ site }) => !sites[site].table || sites[site].writes);
  const goesOn = (kept.at(-1)?.step ?? 0) > TAIL;
  if (!first || !goesOn) return undefined;
  return { value: first.value, line: code.lineOf(sites[first.site].node), step: first.step ?? 0 };
}

/** The innermost loop that the last steps never left. */
function loopAround({ code }: Run, steps: Step[]): Node<"loop"> | undefined {
  const spans = code.all("loop").map((loop) => ({ loop, lines: code.linesOf(loop) }));
  return spans.findLast(({ lines: [first, last] }) => steps.every(({ line }) => first <= line && line <= last))?.loop;
}

const measure = ({ size, text }: Shown): number => size ?? Number(text);

/** For a run that was halted. What it says holds at the loop's test, in the last steps that were seen. */
export function endlessIn(run: Run): Waste | undefined {
  const { code, sites, steps } = run;
  const tail = steps.slice(-TAIL);
  const depth = Math.min(...tail.map((step) => step.depth));
  const own = tail.filter((step) => step.depth === depth);
  const loop = own.length > 2 ? loopAround(run, own) : undefined;
  if (!loop) return undefined;
  const test = loop.condition ?? loop.through;
  const rounds = own.filter(({ line }) => line === code.lineOf(test ?? loop)).map((step) => new Map(step.variables));
  const history = (name: string): Shown[] => rounds.flatMap((variables) => variables.get(name) ?? []);
  const tested = test?.all("name").map(({ name }) => name) ?? [];
  const moved = sites.flatMap(({ sign, parts }) => (sign ? parts.map(({ text }) => text) : []));
  const all = [...new Set([...tested, ...moved, ...(rounds[0]?.keys() ?? [])])].filter((name) => history(name)[2]);
  // What is shown in part may change out of sight.
  const stays = (name: string): boolean =>
    history(name).every(({ text }, _, [first]) => text === first.text && !text.includes("…"));
  const grows = (name: string): boolean => {
    const sizes = history(name).map(measure);
    const quarter = (i: number): number => Math.abs(sizes[Math.floor((i * (sizes.length - 1)) / 4)]);
    return [1, 2, 3, 4].every((i) => quarter(i) > quarter(i - 1));
  };
  const deciding = all.filter((name) => (tested.length > 0 ? tested : moved).includes(name));
  const isInput = (name: string): boolean =>
    variablesAt(loop).some((one) => one.name === name && code.inputOf(one.declaration) && !one.firstValue);
  // That y and n stay as they are is news only where nothing else is tested.
  const fixed = deciding.every(stays) ? deciding.filter((name) => name === tested[0] || !isInput(name)) : [];
  const unchanged = fixed.slice(0, 3).map((name): [string, string] => [name, history(name)[0].text]);
  const name = all.find(grows);
  const last = name && history(name).at(-1);
  const growth = last ? { name, to: measure(last), isSize: last.size !== undefined } : undefined;
  const beyond = growth && fixed.length === 0 ? beyondIn(run) : undefined;
  const line = code.lineOf(loop);
  const step = beyond?.step ?? steps.findIndex((one) => one.line === code.lineOf(test ?? loop));
  return { code: "endless", line, step: Math.max(0, step), unchanged, growth, beyond };
}
