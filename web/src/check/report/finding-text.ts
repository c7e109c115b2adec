// Arguments that are the learner's code come between backticks already.

import { bilingual, counted, grouped, josa } from "#kit";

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
    madeOne: (goal: number, line: number) => `It had made ${grouped(goal)} on line ${line}.`,
    wentBack: (x: number, line: number) => `It had got back to ${grouped(x)} on line ${line}.`,
    madeAll: (line: number) => `It had made each of them, the last on line ${line}.`,
    lineReturned: (line: number, name: string) => `The result came from ${name} on line ${line}.`,
    noPath: (got: string, x: number, y: number) =>
      `It returned ${got}, but no moves turn ${grouped(x)} into ${grouped(y)}.`,
    tooFew: (got: string, want: number) => `It returned ${got}, but it takes at least ${counted(want, "move")}.`,
    negative: (got: string) => `It returned ${got}, but a count cannot be below 0.`,
    setOn: (line: number) => `That value was set on line ${line}.`,
    unset: (name: string) => `Nothing was ever written to ${name}.`,
    returnedOn: (line: number) => `The result came from line ${line}.`,
    rounded: (line: number, value: number, by: number) =>
      `Line ${line} divided ${grouped(value)} by ${by}, which leaves a remainder, and went on from the quotient.`,
    repeats: (input: string, line: number, value: number) =>
      `Even on ${input}, line ${line} starts from ${grouped(value)} three times.`,
    stuck: (line: number, values: string[]) =>
      `The loop on line ${line} goes round and round, and ${listed(values) || "nothing changes"}.`,
    stays: (name: string, value: string) => `${name} stays ${value}`,
    grows: (line: number, name: string, to: string, isSize: boolean) =>
      `The loop on line ${line} goes round and round, and ${name} keeps growing` +
      (isSize
        ? `: it had ${counted(to, "element")} when the trace stopped.`
        : `: it was ${to} when the trace stopped.`),
    beyond: (line: number, value: number, isAbove: boolean) =>
      `Line ${line} keeps ${grouped(value)}, which is ${isAbove ? "above y" : "below x"}.`,
    spins: (line: number) => `The loop on line ${line} was still going round when the trace stopped.`,
    notes: {
      "missed-move": "It misses a move here",
      dropped: "It gives up a path that it has made here",
      set: "The value that it returns is set here",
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
    madeOne: (goal, line) => `${line}번째 줄에서 이미 ${josa(goal, "을")} 만들었어요.`,
    wentBack: (x, line) => `${line}번째 줄에서 이미 ${grouped(x)}까지 거슬러 갔어요.`,
    madeAll: (line) => `필요한 연산은 다 했고, 마지막 연산은 ${line}번째 줄에서 했어요.`,
    lineReturned: (line, name) => `반환한 값은 ${line}번째 줄의 ${name}에서 나왔어요.`,
    noPath: (got, x, y) => `${josa(got, "을")} 반환했지만, ${josa(x, "으로")}는 ${josa(y, "을")} 만들 수 없어요.`,
    tooFew: (got, want) => `${josa(got, "을")} 반환했지만, 적어도 ${grouped(want)}번은 필요해요.`,
    negative: (got) => `${josa(got, "을")} 반환했지만, 횟수는 0보다 작을 수 없어요.`,
    setOn: (line) => `그 값을 넣은 곳은 ${line}번째 줄이에요.`,
    unset: (name) => `${name} 칸에는 값을 넣은 적이 없어요.`,
    returnedOn: (line) => `반환한 곳은 ${line}번째 줄이에요.`,
    rounded: (line, value, by) =>
      `${line}번째 줄에서 ${josa(by, "으로")} 나누어떨어지지 않는 ${josa(value, "을")} 나눠서 그 몫으로 탐색했어요.`,
    repeats: (input, line, value) =>
      `${input}처럼 작은 입력에서도 ${line}번째 줄이 ${josa(value, "을")} 세 번이나 탐색해요.`,
    stuck: (line, values) =>
      `${line}번째 줄의 반복문이 계속 도는데, ${values.length > 0 ? `${values.join(", ")} 그대로예요` : "바뀌는 값이 없어요"}.`,
    stays: (name, value) => `${name} 값은 ${value}`,
    grows: (line, name, to, isSize) =>
      `${line}번째 줄의 반복문이 계속 돌면서 ${name} ${isSize ? "크기가" : "값이"} 자꾸 커져요. ` +
      `${isSize ? `${grouped(to)}개` : to}까지 늘어나는 걸 확인했어요.`,
    beyond: (line, value, isAbove) =>
      `${line}번째 줄이 ${isAbove ? "y보다 큰" : "x보다 작은"} ${grouped(value)}도 저장해요.`,
    spins: (line) => `${line}번째 줄의 반복문이 한참을 돌아도 끝나지 않았어요.`,
    notes: {
      "missed-move": "여기서 연산 하나를 놓쳐요",
      dropped: "다 찾은 경로를 여기서 버려요",
      set: "반환하는 값이 여기서 정해져요",
      returned: "여기서 틀린 값을 반환해요",
      rounded: "나누어떨어지지 않는데도 나눠요",
      repeats: "같은 수를 계속 다시 탐색해요",
      endless: "이 반복문이 계속 돌아요",
    },
  },
);
