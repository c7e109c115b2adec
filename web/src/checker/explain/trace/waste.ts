// What a slow program does on a small input: a value that it takes again and again, or a loop that does not end.

import { type Node, variablesAt } from "../../program/index.ts";
import type { Beyond, Shown, Step, Waste } from "../../report/index.ts";
import { operandsSeen, type Run } from "./tracer.ts";

/** Of a run that did not end, this many of the last steps are looked at. */
const TAIL = 2000;

/** The step in which one line starts a move from one value for the third time. */
export function repeatsIn({ code, sites, sightings }: Run): Waste | undefined {
  const times = new Map<string, number>();
  for (const sighting of sightings) {
    const site = sites[sighting.site];
    if (!site.sign || sighting.step === undefined) continue;
    const operands = operandsSeen(site, sighting);
    const start = site.parts.findIndex((part) => part.is("name") && code.inputOf(part) !== "n");
    const key = `${sighting.site} ${operands}`;
    times.set(key, (times.get(key) ?? 0) + 1);
    if (times.get(key) === 3 && Number.isInteger(operands[start]))
      return { code: "repeats", value: operands[start], line: code.lineOf(site.node), step: sighting.step };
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

/** For a run that was halted. What it says holds for the steps that were seen. */
export function endlessIn(run: Run): Waste | undefined {
  const tail = run.steps.slice(-TAIL);
  const depth = Math.min(...tail.map((step) => step.depth));
  const own = tail.filter((step) => step.depth === depth);
  const loop = own.length > 2 ? loopAround(run, own) : undefined;
  if (!loop) return undefined;
  const line = run.code.lineOf(loop);
  const rounds = own.filter((step) => step.line === own[0].line).map(({ variables }) => new Map(variables));
  const place = { line, step: run.steps.findIndex((step) => step.line === line), steps: tail.length };
  const history = (name: string): Shown[] => rounds.flatMap((variables) => variables.get(name) ?? []);
  const tested = (loop.condition ?? loop.through)?.all("name").map(({ name }) => name) ?? [];
  const names = [...new Set([...tested, ...(rounds[0]?.keys() ?? [])])].filter((name) => history(name).length > 2);
  const isFixed = (name: string): boolean =>
    history(name).every((one, _, [first]) => one.text === first.text && one.size === first.size);
  const deciding = names.filter((name) => tested.includes(name));
  const inputs = variablesAt(loop).filter((one) => run.code.inputOf(one.declaration) && !one.firstValue);
  const telling = deciding.length > 0 ? deciding : names;
  const unchanged = telling.filter((name) => deciding.length === 1 || !inputs.some((one) => one.name === name));
  if (telling.every(isFixed))
    return { ...place, code: "stuck", unchanged: unchanged.slice(0, 3).map((name) => [name, history(name)[0].text]) };
  const grows = (name: string): boolean => {
    const sizes = history(name).map(measure);
    const quarter = (i: number): number => sizes[Math.floor((i * (sizes.length - 1)) / 4)];
    return [1, 2, 3, 4].every((i) => Math.abs(quarter(i)) > Math.abs(quarter(i - 1)));
  };
  const name = names.find(grows);
  if (!name) return { ...place, code: "spins" };
  const [first, last] = [history(name)[0], history(name).at(-1) as Shown];
  const beyond = beyondIn(run);
  const [from, to] = [first, last].map((one) => String(one.size ?? one.text));
  const step = beyond?.step ?? place.step;
  return { ...place, step, code: "grows", name, from, to, isSize: last.size !== undefined, beyond };
}
