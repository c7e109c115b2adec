// Arguments that are the learner's code come between backticks already.

import { bilingual, counted, grouped, josa } from "#kit";

export const shown = (value: number): string => (Number.isSafeInteger(value) ? grouped(value) : String(value));
const listed = (parts: string[]): string => new Intl.ListFormat("en-GB").format(parts);

export const text = bilingual(
  {
    never: (at: number, move: string) => `At ${grouped(at)} it never tried ${move}.`,
    dropped: (at: number, move: string, made: number) =>
      `At ${grouped(at)} it worked out ${move}, but never went on to ${grouped(made)}.`,
    noCode: "No line of it makes that move.",
    barriers: {
      break: (line: number) => `Line ${line} left the loop`,
      continue: (line: number) => `Line ${line} skipped the rest of the loop`,
      return: (line: number) => `Line ${line} returned`,
      branch: (line: number) => `The branch on line ${line} was not taken`,
      "loop-end": (line: number) => `The loop on line ${line} ended`,
      filter: (line: number) => `Line ${line} left it out`,
    },
    because: (what: string, test: string, outcome: boolean, values: string[]) =>
      `${what}, because ${test} was ${outcome}${values.length > 0 ? `: ${listed(values)}` : ""}.`,
    was: (name: string, value: string) => `${name} was ${value}`,
    range: (line: number, name: string, at: number) => `In the loop on line ${line}, ${name} never was ${grouped(at)}.`,
    same: (got: string) => `x is already y, so the answer is 0, but it returned ${got}.`,
    oneIsEnough: (move: string, got: string) => `One ${move} is enough, but it returned ${got}.`,
    areEnough: (want: number, got: string) => `${counted(want, "move")} are enough, but it returned ${got}.`,
    madeAll: (moves: number) => `It did make ${moves > 1 ? "every one of them" : "that move"}.`,
    lineReturned: (line: number, name: string) => `The result came from ${name} on line ${line}.`,
    noPath: (got: string, x: number, y: number) =>
      `It returned ${got}, but no moves turn ${grouped(x)} into ${grouped(y)}.`,
    tooFew: (got: string, want: number) => `It returned ${got}, but it takes at least ${counted(want, "move")}.`,
    negative: (got: string) => `It returned ${got}, but a count cannot be below 0.`,
    setOn: (name: string, line: number) => `${name} was last set on line ${line}.`,
    shadowed: (line: number) => `Line ${line} sets another variable, which only has the same name.`,
    unset: (name: string) => `The search never wrote to ${name}.`,
    returnedOn: (line: number) => `The result came from line ${line}.`,
    rounded: (line: number, value: number, by: number) =>
      `Line ${line} divided ${grouped(value)} by ${by}, which leaves a remainder, and went on from the quotient.`,
    repeats: (input: string, value: number) => `Even on ${input}, it starts from ${grouped(value)} three times.`,
    spins: (line: number) => `The loop on line ${line} was still going round when the trace stopped.`,
    stay: (values: string[]) => `From round to round, ${listed(values)}.`,
    stays: (name: string, value: string) => `${name} stays ${value}`,
    grows: (name: string, to: number, isSize: boolean) =>
      `${name} keeps ${to < 0 ? "falling" : "growing"}, and got to ${isSize ? counted(to, "element") : shown(to)}.`,
    beyond: (line: number, value: number, isAbove: boolean) =>
      `Line ${line} keeps ${grouped(value)}, which is ${isAbove ? "above y" : "below x"}.`,
    notes: {
      "missed-move": "It misses a move here",
      dropped: "It gives up a path that it has made here",
      set: "The value that it returns is set here",
      shadowed: "This sets another variable of the same name",
      returned: "It returns the wrong value here",
      rounded: "This division leaves a remainder",
      repeats: "It starts from the same value again and again",
      endless: "This loop keeps going round",
    },
  },
  {
    never: (at, move) => `${grouped(at)}에서 ${move} 연산을 시도하지 않았어요.`,
    dropped: (at, move, made) => `${grouped(at)}에서 ${move} 연산으로 ${josa(made, "을")} 구해 놓고 탐색하지 않았어요.`,
    noCode: "코드에 그 연산이 없어요.",
    barriers: {
      break: (line) => `${line}번째 줄에서 반복문을 빠져나왔어요`,
      continue: (line) => `${line}번째 줄에서 나머지를 건너뛰었어요`,
      return: (line) => `${line}번째 줄에서 반환했어요`,
      branch: (line) => `${line}번째 줄의 조건문에 들어가지 않았어요`,
      "loop-end": (line) => `${line}번째 줄의 반복문이 끝났어요`,
      filter: (line) => `${line}번째 줄에서 걸러졌어요`,
    },
    because: (what, test, outcome, values) =>
      `${test} 조건이 ${outcome ? "참" : "거짓"}이어서 ${what}.${values.length > 0 ? ` (${values.join(", ")})` : ""}`,
    was: (name, value) => `${name} = ${value}`,
    range: (line, name, at) => `${line}번째 줄의 반복문에서 ${name} 값이 ${josa(at, "이")} 된 적이 없어요.`,
    same: (got) => `x와 y가 같으면 답은 0인데 ${josa(got, "을")} 반환했어요.`,
    oneIsEnough: (move, got) => `${move} 한 번이면 되는데 ${josa(got, "을")} 반환했어요.`,
    areEnough: (want, got) => `${grouped(want)}번이면 되는데 ${josa(got, "을")} 반환했어요.`,
    madeAll: (moves) => (moves > 1 ? "필요한 연산은 모두 했어요." : "그 연산을 하기는 했어요."),
    lineReturned: (line, name) => `반환한 값은 ${line}번째 줄의 ${name}에서 나왔어요.`,
    noPath: (got, x, y) => `${josa(got, "을")} 반환했지만, ${josa(x, "으로")}는 ${josa(y, "을")} 만들 수 없어요.`,
    tooFew: (got, want) => `${josa(got, "을")} 반환했지만, 적어도 ${grouped(want)}번은 필요해요.`,
    negative: (got) => `${josa(got, "을")} 반환했지만, 횟수는 0보다 작을 수 없어요.`,
    setOn: (name, line) => `${name}에 마지막으로 값을 넣은 곳은 ${line}번째 줄이에요.`,
    shadowed: (line) => `${line}번째 줄은 이름만 같은 다른 변수에 값을 넣어요.`,
    unset: (name) => `탐색하는 동안 ${name} 칸에는 값을 넣은 적이 없어요.`,
    returnedOn: (line) => `반환한 곳은 ${line}번째 줄이에요.`,
    rounded: (line, value, by) =>
      `${line}번째 줄에서 ${josa(by, "으로")} 나누어떨어지지 않는 ${josa(value, "을")} 나눠서 그 몫으로 탐색했어요.`,
    repeats: (input, value) => `${input}처럼 작은 입력에서도 ${josa(value, "을")} 세 번이나 탐색해요.`,
    spins: (line) => `${line}번째 줄의 반복문이 한참을 돌아도 끝나지 않았어요.`,
    stay: (values) => `몇 바퀴를 돌아도 ${values.join(", ")} 그대로예요.`,
    stays: (name, value) => `${name} 값은 ${value}`,
    grows: (name, to, isSize) =>
      `${name} ${isSize ? "크기는" : "값은"} ${shown(to)}${isSize ? "개" : ""}까지 계속 ${to < 0 ? "작아" : "커"}졌어요.`,
    beyond: (line, value, isAbove) =>
      `${line}번째 줄이 ${isAbove ? "y보다 큰" : "x보다 작은"} ${grouped(value)}도 저장해요.`,
    notes: {
      "missed-move": "여기서 연산 하나를 놓쳐요",
      dropped: "다 찾은 경로를 여기서 버려요",
      set: "반환하는 값이 여기서 정해져요",
      shadowed: "이름만 같은 다른 변수에 넣고 있어요",
      returned: "여기서 틀린 값을 반환해요",
      rounded: "나누어떨어지지 않는데도 나눠요",
      repeats: "같은 수를 계속 다시 탐색해요",
      endless: "이 반복문이 계속 돌아요",
    },
  },
);
