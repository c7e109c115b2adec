import { bilingual, counted, type Digits, type Frame, grouped, josa, type Language, type Traits } from "#kit";

import { measureOf } from "./listing.ts";
import { moveLabel, timesTaken } from "./scene/parts.ts";
import type { Watched } from "./watch.ts";

interface Facts extends Traits {
  frame: Frame;
  /** The value being expanded, where the move led, and their counts. */
  v: Digits;
  count: string;
  w: Digits;
  nextCount: string;
  /** "10 ×2" */
  move: string;
  /** How often v has been taken so far. It is 0 in a run that is too long to draw. */
  times: number;
  /** The count with which w was marked. */
  marked: number;
}

/** An event, or a case of one that has a sentence of its own. */
type Situation = Frame["event"] | "level" | "call" | "enter" | "reenter" | "shutOut" | "least";

function situationOf({ frame: { event, startsLevel, next }, holder, marks, count, times, marked }: Facts): Situation {
  // Only such a queue holds a whole level and nothing else.
  if (startsLevel && count !== "0" && holder === "queue" && marks === "push") return "level";
  if (holder !== "calls") return event;
  if (event === "take") return times > 1 ? "reenter" : "enter";
  if (event === "seen" && marked > Number(next.count)) return "shutOut";
  return event === "push" ? "call" : event === "found" ? "least" : event;
}

const MOST_NAMED = 6;
/** "" if they are too many. They are not grouped, since a value with a comma of its own would read as two. */
const namesInLevel = ({ frame: { current, waiting, size } }: Facts): string =>
  size < MOST_NAMED ? [current, ...waiting].map(({ value }) => value).join(", ") : "";
/** Nothing was dropped or seen before, so these are all the values that one operation makes. */
const isWholeLevel = ({ count, frame }: Facts): boolean => count === "1" && frame.size === 2;

const callOf = ({ value, count }: Frame["current"]): string => `dfs(${value}, ${count})`;
const equation = (f: Facts): string => `${f.move} = ${grouped(f.w).replace("-", "−")}`;

const sentences = bilingual<Record<Situation, (f: Facts) => string>>(
  {
    start: (f) => `Start at ${grouped(f.v)}, with a ${measureOf(f)} of 0.`,
    again: (f) => `The second call starts at ${grouped(f.v)}. The table still holds the first call’s marks.`,
    take(f) {
      if (f.holder === "table") return `Cell ${grouped(f.v)} holds ${f.count}. Try each operation from it.`;
      if (f.holder === "none") return `At ${grouped(f.v)}, with a count of ${f.count}. Try the largest division first.`;
      const why = {
        queue: "has waited longest",
        stack: "is on top",
        heap: "is the cheapest",
        deque: "is at the front",
      }[f.holder as string];
      return (
        `Take ${grouped(f.v)} (${measureOf(f)} ${f.count}): it ` +
        `${why}.${f.shifts ? ` shift() moves the other ${grouped(f.frame.size)} forward.` : ""}`
      );
    },
    skip: (f) =>
      `Take ${grouped(f.v)} and skip it: it was ` +
      `${f.marks === "take" ? "already expanded" : "since reached more cheaply"}.`,
    empty: (f) => `Cell ${grouped(f.v)} is empty: nothing reaches it.`,
    push(f) {
      if (f.holder === "none") return `${equation(f)} fits, so take it and never look back.`;
      if (f.marks === "cheaper")
        return `${equation(f)}, with a ${measureOf(f)} of ${f.nextCount}: the best so far, so record it.`;
      return f.marks === "push"
        ? `${equation(f)} is new: mark it and push it.`
        : `${equation(f)} is in range: push it without checking whether it is new.`;
    },
    seen: (f) =>
      `${equation(f)} is already ${f.marks === "cheaper" ? "reached at least as cheaply" : "visited"}: skip it.`,
    outside: (f) =>
      `${equation(f)} is ${f.backward ? "below x" : f.fullTable ? "above 1,000,000" : "above y"}: drop it.`,
    indivisible: (f) => `${f.move} is not a whole number: skip it.`,
    sort: (f) => `Sort the whole stack (size ${grouped(f.frame.size)}), so that the lowest count is on top.`,
    return: (f) => `The first call returns ${f.count}. The table is not cleared.`,
    found: (f) => `${grouped(f.v)} is ${f.backward ? "x" : "y"}. Return ${f.count}.`,
    exhausted: () => "Nothing is left to try. Return -1.",
    budget: () => "It has done too much work with no answer yet, so it would probably time out.",
    level(f) {
      const ops = counted(f.frame.current.count, f.backward ? "backward step" : "operation");
      if (isWholeLevel(f)) return `${ops} makes only ${namesInLevel(f)}. Take ${grouped(f.v)}.`;
      const range = f.backward ? "Down to x" : f.fullTable ? "Up to 1,000,000" : "Up to y";
      const which = namesInLevel(f) ? `only ${namesInLevel(f)}` : `${grouped(f.frame.size + 1)} values`;
      return `${range}, ${which} ${f.frame.size > 0 ? "are" : "is"} new after ${ops}. Take ${grouped(f.v)}.`;
    },
    call: (f) => `${equation(f)}: call ${callOf(f.frame.next)} and wait for it.`,
    enter: (f) => `Enter ${callOf(f.frame.current)}, and try each operation.`,
    reenter: (f) => `Enter ${grouped(f.v)} again, which makes ${f.times} times. All its work is repeated.`,
    shutOut: (f) =>
      `${equation(f)} would count just ${f.nextCount}, but a way of ${grouped(f.marked)} got there first: skip it.`,
    arrive: (f) => `${grouped(f.v)} is y, with a count of ${f.count}. The least so far is ${grouped(f.frame.best)}.`,
    back: (f) => `The call for ${grouped(f.w)} has ended. Go back to ${grouped(f.v)}.`,
    least: (f) => `Every call has ended. Return the least count that it saw, ${f.count}.`,
  },
  {
    start: (f) => `${grouped(f.v)}에서 출발해요. ${f.weighted ? "비용은 아직 0이에요" : "연산은 아직 0번이에요"}.`,
    again: (f) => `두 번째 호출도 ${grouped(f.v)}에서 출발해요. visited에는 첫 호출의 방문 기록이 그대로 남아 있어요.`,
    take(f) {
      if (f.holder === "table")
        return `${grouped(f.v)}번 칸의 값은 ${josa(f.frame.current.count, "이에요")}. 여기서 연산 세 가지를 해 봐요.`;
      if (f.holder === "none") return `${f.count}번 만에 ${grouped(f.v)}까지 왔어요. 큰 수로 나누기부터 해 봐요.`;
      const why = { queue: "가장 오래 기다린", stack: "맨 위에 있는", heap: "비용이 가장 작은", deque: "맨 앞에 있는" }[
        f.holder as string
      ];
      return (
        `${why} ${josa(f.v, "을")} 꺼내요(${f.weighted ? `비용 ${f.count}` : `연산 ${f.count}번`}).` +
        `${f.shifts ? ` shift()가 남은 ${grouped(f.frame.size)}개를 한 칸씩 당겨요.` : ""}`
      );
    },
    skip: (f) =>
      `${josa(f.v, "을")} 꺼냈지만 ${f.marks === "take" ? "이미 처리한 수라서" : "비용이 더 적은 경로를 이미 찾아서"} 건너뛰어요.`,
    empty: (f) => `${grouped(f.v)}번 칸은 비어 있어요. 만들 수 없는 수예요.`,
    push(f) {
      if (f.holder === "none") return `${equation(f)}. 갈 수 있으니 다른 연산은 해 보지 않고 넘어가요.`;
      if (f.marks === "cheaper") return `${equation(f)}. 지금까지의 최솟값 ${josa(f.frame.next.count, "을")} 기록해요.`;
      const why = f.marks === "push" ? "처음 나온 수라서 방문 처리하고" : "범위 안이라서 방문 여부는 보지 않고";
      return `${equation(f)}. ${why} ${f.holder === "stack" ? "스택" : "큐"}에 넣어요.`;
    },
    seen: (f) =>
      `${equation(f)}. ${f.marks === "cheaper" ? "이미 기록한 값보다 작지 않아서" : "이미 방문한 수라서"} 건너뛰어요.`,
    outside: (f) =>
      `${equation(f)}. ${f.backward ? "x보다 작아서" : f.fullTable ? "1,000,000보다 커서" : "y보다 커서"} 버려요.`,
    indivisible: (f) => `${f.move}: 나누어떨어지지 않아서 건너뛰어요.`,
    sort: (f) => `횟수가 가장 적은 수가 맨 위에 오도록 ${grouped(f.frame.size)}개를 모두 정렬해요.`,
    return: (f) => `첫 호출의 답은 ${josa(f.frame.current.count, "이에요")}. visited는 초기화되지 않고 그대로 남아요.`,
    found: (f) => `${grouped(f.v)}에 도착했어요. ${josa(f.frame.current.count, "을")} 반환해요.`,
    exhausted: () => "더 탐색할 곳이 없어서 -1을 반환해요.",
    budget: () => "답을 찾기 전에 작업량이 한도를 넘었어요. 제출하면 시간 초과가 예상돼요.",
    level(f) {
      const range = f.backward ? "x 이상에서" : f.fullTable ? "100만 이하에서" : "y 이하에서";
      const ops = `${f.backward ? "거꾸로 " : ""}${f.count}번`;
      const made = isWholeLevel(f) ? `${ops}으로 만들 수 있는` : `${range} ${ops} 만에 새로 나오는`;
      const which = namesInLevel(f) ? `${namesInLevel(f)}뿐이에요` : `${grouped(f.frame.size + 1)}개예요`;
      return `${made} 수는 ${which}. ${grouped(f.v)}부터 꺼내요.`;
    },
    call: (f) => `${equation(f)}. ${callOf(f.frame.next)} 호출이 끝날 때까지 기다려요.`,
    enter: (f) => `${callOf(f.frame.current)}에 들어왔어요. 연산을 하나씩 해 봐요.`,
    reenter: (f) => `${grouped(f.v)}에 벌써 ${f.times}번째 들어왔어요. 그 뒤의 일도 전부 되풀이해요.`,
    shutOut: (f) =>
      `${equation(f)}. ${f.nextCount}번이면 되는데, ${grouped(f.marked)}번 걸린 길이 먼저 방문해서 건너뛰어요.`,
    arrive: (f) => `${f.count}번 만에 ${grouped(f.v)}에 도착했어요. 지금까지 최소는 ${grouped(f.frame.best)}번이에요.`,
    back: (f) => `${grouped(f.w)}의 호출이 끝났어요. ${grouped(f.v)}의 호출로 돌아가요.`,
    least: (f) => `호출이 모두 끝났어요. 최솟값 ${josa(f.frame.current.count, "을")} 반환해요.`,
  },
);

export function sentenceFor({ traits, frame, recording, problem: { n } }: Watched, language: Language): string {
  const { value: v, count } = frame.current;
  const facts: Facts = {
    ...traits,
    frame,
    v,
    count: grouped(count),
    w: frame.next.value,
    nextCount: grouped(frame.next.count),
    move: `${grouped(v)} ${moveLabel(frame.op, n, traits.backward).replace(/^./, "$& ")}`,
    times: timesTaken(recording.tree, v, frame.step),
    marked: frame.cells[Number(frame.next.value) - Number(frame.firstCell)],
  };
  return sentences[language][situationOf(facts)](facts);
}
