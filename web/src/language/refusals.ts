import type { Refusal } from "../engine/errors.ts";
import { bilingual, grouped, type Language } from "./language.ts";

const clip = (typed: string): string => (typed.length > 40 ? `${typed.slice(0, 40)}…` : typed);

const text = bilingual<Record<string, (...details: string[]) => string>>(
  {
    empty: () => "Enter a number.",
    "too-long": () => "That is too long: at most 256 characters.",
    "not-a-number": () => "That is not a number. Try 40, 1,000 or 1e6.",
    "bad-grouping": () => "Digits must be grouped in threes, as in 1,000,000.",
    ambiguous: (one, other) => `That could mean ${one} or ${other}. Type the digits alone.`,
    "not-whole": () => "It must be a whole number.",
    "too-small": () => "It must be at least 1.",
    "too-large": () => "It must be at most 10¹⁸.",
    "out-of-range": (low, high) => `It must be from ${grouped(low)} to ${grouped(high)}.`,
    "row-cell": (name, typed) =>
      typed ? `In this row, ${name} (${clip(typed)}) is not a number.` : `In this row, the cell for ${name} is empty.`,
    "row-count": (count) => `That is ${count} cells or lines. Paste one number, or one row of x, y and n.`,
    "row-ambiguous": (one, other) => `That could mean ${clip(one)} or ${clip(other)}. Paste x, y and n alone.`,
    "row-or-number": (row) => `That was read as one number. For x, y and n, paste ${row}.`,
    "path empty": () => "Enter a path first.",
    unreadable: (typed, n, ...values) =>
      `“${clip(typed)}” could not be read. Write values, as in ${values.join(" → ")}, or operations, as in +${n} ×2.`,
    "run-or-value": (n) =>
      `A number in brackets could be a count or a value. ` +
      `Write +${n} (3 times) for a count, or the value after an arrow.`,
    "total-or-repeat": (count) =>
      `The closing count could be the total, or repeat the last move. ` +
      `For the total, write (${count} moves). For a repeat, end with the value that it reaches.`,
    "wrong-count": (used, typed) => `The closing count says ${grouped(typed)}, but the path has ${grouped(used)}.`,
    "path too-long": () => "That path is too long: at most 1,000 moves.",
    "wrong-start": (x) => `The path must start at ${grouped(x)}, or with an operation such as ×2.`,
    "wrong-end": (end, x) => `This path goes backward, so it must end at ${grouped(x)}. It ends at ${grouped(end)}.`,
    "no-way-back": (step, value) => `Step ${step} does not take ${grouped(value)} to a positive whole number.`,
    "illegal-step-back": (step, typed) => `Step ${step} (${clip(typed)}) is none of −n, ÷2 and ÷3, which go backward.`,
    "wrong-value": (step, value, typed) => `Step ${step} gives ${grouped(value)}, not ${clip(typed)}.`,
    "illegal-step": (step, typed) => `Step ${step} (${clip(typed)}) is none of +n, ×2 and ×3.`,
    "too-far": (step) => `Step ${step} goes far past 10¹⁸.`,
  },
  {
    empty: () => "숫자를 입력해 주세요.",
    "too-long": () => "너무 길어요. 256자까지 쓸 수 있어요.",
    "not-a-number": () => "숫자로 읽을 수 없어요. 40, 1,000, 100만처럼 써 주세요.",
    "bad-grouping": () => "1,000,000처럼 세 자리씩 끊어 써 주세요.",
    ambiguous: (one, other) => `${one}인지 ${other}인지 알 수 없어요. 숫자만 써 주세요.`,
    "not-whole": () => "정수만 쓸 수 있어요.",
    "too-small": () => "1 이상이어야 해요.",
    "too-large": () => "10¹⁸ 이하여야 해요.",
    "out-of-range": (low, high) => `${grouped(low)}부터 ${grouped(high)}까지만 쓸 수 있어요.`,
    "row-cell": (name, typed) =>
      typed ? `이 줄의 ${name} 값(${clip(typed)})을 숫자로 읽을 수 없어요.` : `이 줄의 ${name} 칸이 비어 있어요.`,
    "row-count": (count) => `칸이나 줄이 ${count}개예요. 숫자 하나, 또는 x, y, n 한 줄을 붙여 넣어 주세요.`,
    "row-ambiguous": (one, other) => `${clip(one)}인지 ${clip(other)}인지 알 수 없어요. x, y, n만 붙여 넣어 주세요.`,
    "row-or-number": (row) => `숫자 하나로 읽었어요. x, y, n이라면 ${row}처럼 붙여 넣어 주세요.`,
    "path empty": () => "경로를 먼저 입력해 주세요.",
    unreadable: (typed, n, ...values) =>
      `‘${clip(typed)}’ 부분을 읽을 수 없어요. ${values.join(" → ")}처럼 수를 적거나, +${n} ×2처럼 연산을 적어 주세요.`,
    "run-or-value": (n) =>
      `괄호 안의 수가 횟수인지 값인지 알 수 없어요. 횟수는 +${n} (3번)처럼, 값은 화살표 뒤에 적어 주세요.`,
    "total-or-repeat": (count) =>
      `끝의 ‘${count}번’이 전체 횟수인지 마지막 연산의 반복인지 모르겠어요. ` +
      `전체 횟수라면 ‘총 ${count}번’으로 적고, 반복이라면 맨 끝에 도착한 수를 적어 주세요.`,
    "wrong-count": (used, typed) => `끝에 적은 횟수는 ${grouped(typed)}번인데, 경로의 연산은 ${grouped(used)}번이에요.`,
    "path too-long": () => "경로가 너무 길어요. 연산은 1,000개까지 적을 수 있어요.",
    "wrong-start": (x) => `경로는 ${grouped(x)}에서 시작하거나, ×2 같은 연산으로 시작해야 해요.`,
    "wrong-end": (end, x) => `거꾸로 가는 경로는 ${grouped(x)}에서 끝나야 하는데, ${grouped(end)}에서 끝났어요.`,
    "no-way-back": (step, value) => `${grouped(value)}에 ${step}번째 연산을 하면 자연수가 되지 않아요.`,
    "illegal-step-back": (step, typed) =>
      `${step}번째 연산(${clip(typed)})은 할 수 없어요. 거꾸로 갈 때는 −n, ÷2, ÷3만 쓸 수 있어요.`,
    "wrong-value": (step, value, typed) =>
      `${step}번째 연산의 결과는 ${grouped(value)}인데, 다른 값(${clip(typed)})이 적혀 있어요.`,
    "illegal-step": (step, typed) => `${step}번째 연산(${clip(typed)})은 할 수 없어요. +n, ×2, ×3만 쓸 수 있어요.`,
    "too-far": (step) => `${step}번째 연산에서 10¹⁸을 훌쩍 넘어요.`,
  },
);

export function describeRefusal(error: Refusal, language: Language): string {
  const describe = text[language][`${error.field} ${error.code}`] ?? text[language][error.code];
  return describe?.(...error.details) ?? error.message;
}
