// What the line of one step does, as sentences. Text between backticks is code.

import { bilingual, counted, grouped, josa, type Language } from "#kit";
import { moveLabel } from "../../learn/scene/parts.ts";
import { type StoryDeed, valueText } from "../own-search/story.ts";
import { quoted } from "../report/parts.ts";
import type { Open } from "./stepping.ts";

const MOST_TOLD = 3;
const ORDINALS = ["second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"];

const text = bilingual(
  {
    next: (line: number) => `Line ${line} runs next.`,
    line: (line: number) => `Line ${line}:`,
    resumed: (line: number) => `Then line ${line}:`,
    test: (condition: string, outcome: boolean) => `${condition} is ${outcome}.`,
    changes: (changes: string) => `After it, ${changes}.`,
    again: (times: number) =>
      times < 2 ? "" : ` again, ${ORDINALS[times - 2] ? `for the ${ORDINALS[times - 2]} time` : `${times} times now`}`,
    ways: {
      stores: (value: string, holder: string, again: string) => `${value} goes into ${holder}${again}`,
      writes: (value: string, holder: string, again: string) => `${holder} is written at ${value}${again}`,
      reads: (value: string, holder: string) => `${holder} is read at ${value}`,
      calls: (value: string, holder: string, again: string) => `${holder} is called with ${value}${again}`,
      sets: (value: string, holder: string) => `${holder} becomes ${value}`,
      arrives: (value: string) => `${value} is found to be the goal`,
      keeps: (value: string, _holder: string, again: string) => `${value} is kept${again}`,
    },
    kept: (deed: string, move: string, _times: number) => `${deed} (${move}).`,
    fates: { above: " is over y, and not kept", below: " is under x, and not kept", seen: " is not kept again" },
    dropped: " is not kept",
    rounded: "rounded down",
    stray: (value: string, origin: string) => `${value} has not been reached from ${origin}.`,
    more: (count: number) => `And ${counted(count, "more move")}.`,
  },
  {
    next: (line) => `이제 ${line}번째 줄을 실행해요.`,
    line: (line) => `${line}번째 줄:`,
    resumed: (line) => `이어서 ${line}번째 줄:`,
    test: (condition, outcome) => `${condition} 조건은 ${outcome ? "참" : "거짓"}이에요.`,
    changes: (changes) => `실행한 뒤의 값: ${changes}`,
    again: (times) => (times < 2 ? "" : " 또"),
    ways: {
      stores: (value, holder, again) => `${holder}에 ${josa(value, "을")}${again} 넣어요`,
      writes: (value, holder, again) => `${holder}의 ${value}번 칸에${again} 써요`,
      reads: (value, holder) => `${holder}의 ${value}번 칸을 읽어요`,
      calls: (value, holder, again) => `${josa(value, "으로")} ${holder} 함수를${again} 호출해요`,
      sets: (value, holder) => `${holder} 값이 ${josa(value, "이")} 돼요`,
      arrives: (value) => `목표인 ${josa(value, "을")} 찾았어요`,
      keeps: (value, _holder, again) => `${josa(value, "을")}${again} 저장해요`,
    },
    kept: (deed, move, times) => `${deed}(${move}).${times > 1 ? ` 이번이 ${grouped(times)}번째예요.` : ""}`,
    fates: {
      above: ", y보다 크고 저장하지 않아요",
      below: ", x보다 작고 저장하지 않아요",
      seen: ", 또 저장하지는 않아요",
    },
    dropped: ", 저장하지 않아요",
    rounded: "나머지 버림",
    stray: (value, origin) => `${josa(value, "은")} ${origin}에서 출발해 도달한 적이 없는 수예요.`,
    more: (count) => `그 밖에 연산 ${grouped(count)}개가 더 있어요.`,
  },
);

function deedText({ move, way, holder = "", times, fate }: StoryDeed, [, y, n]: number[], language: Language): string {
  const t = text[language];
  const [sign, ...operand] = moveLabel(move.op, String(n), move.down);
  const sum = [grouped(move.from), sign, operand.join("")].join("\u00a0");
  const value = valueText(move.to);
  const isRounded = move.rounded && Number.isInteger(move.to);
  if (way !== "computes")
    return t.kept(t.ways[way](value, quoted(holder), t.again(times)), isRounded ? `${sum}, ${t.rounded}` : sum, times);
  const end = {
    kept: "",
    open: "",
    outside: t.fates[move.to > y ? "above" : "below"],
    seen: t.fates.seen,
    dropped: t.dropped,
  };
  const equation = [sum, Number(value) === move.to ? "=" : "≈", value.replace("-", "−")].join("\u00a0");
  return `${equation}${isRounded ? ` (${t.rounded})` : ""}${end[fate]}.`;
}

/** The plain variables that have another value in the next step, if that is of the same call. */
function changesAfter({ trace: { steps } }: Open, position: number): string {
  const [step, next] = [steps[position], steps[position + 1]];
  if (!next || next.enters || next.depth !== step.depth) return "";
  const before = new Map(step.variables);
  const changed = next.variables.filter(([name, now]) => !now.cells && before.get(name)?.text !== now.text);
  return changed
    .slice(0, MOST_TOLD)
    .map(([name, now]) => quoted(`${name} = ${now.text}`))
    .join(", ");
}

export function deedsText(open: Open, position: number, language: Language): string {
  const t = text[language];
  const { trace, story } = open;
  const { line } = trace.steps[position];
  const deeds = story?.deeds.get(position) ?? [];
  const tell = (some: StoryDeed[]): string[] => [
    ...some.slice(0, MOST_TOLD).map((deed) => deedText(deed, trace.testCase, language)),
    ...(some.length > MOST_TOLD ? [t.more(some.length - MOST_TOLD)] : []),
  ];
  const [own, later] = [true, false].map((isOwn) => deeds.filter((deed) => (deed.line === line) === isOwn));
  const test = trace.tests.get(position);
  const told = own.length > 0 ? tell(own) : test ? [t.test(quoted(test.text), test.outcome)] : [];
  const stray = own.find(({ isStray, fate }) => isStray && fate === "kept")?.move;
  // A table that fills a cell from earlier ones works against the direction of its tree.
  const unreached = stray && (stray.down === story?.backward ? stray.from : stray.to);
  if (unreached !== undefined) told.push(t.stray(valueText(unreached), story?.backward ? "y" : "x"));
  const changes = deeds.length > 0 ? "" : changesAfter(open, position);
  return [
    ...(told.length > 0 ? [t.line(line), ...told] : [t.next(line)]),
    ...(changes ? [t.changes(changes)] : []),
    ...(later.length > 0 ? [t.resumed(later[0].line), ...tell(later)] : []),
  ].join(" ");
}
