// This javac reads some fractions inexactly. So each is handed to it as arithmetic on whole numbers, which it
// works out exactly, and which is still a constant.

import { lexicon } from "./lexicon.ts";

const NAME_OR_NUMBER = String.raw`[\p{L}_$][\p{L}\w$]*|(\.?\d(?:[eEpP][+-]|[\w.])*)`;
const TOKENS = new RegExp(`${lexicon.comment}|${lexicon.literal}|${NAME_OR_NUMBER}`, "gu");
const DECIMAL = /^(?=.*[.efd])(\d*(?:\.\d*)?(?:e[+-]?\d+)?)[fd]?$/i;
const HEXADECIMAL = /^0x([\da-f]*)\.?((?<=\.)[\da-f]*|)p([+-]?\d+)[fd]?$/i;
/** The largest power of two in a long. */
const MOST_BITS = 62;

/** As a whole number below 2^53, doubled or halved so many times. */
function exactly(value: number): string {
  let [whole, bits] = [value, 0];
  for (; !Number.isInteger(whole); bits--) whole *= 2;
  for (; !Number.isSafeInteger(whole); bits++) whole /= 2;
  let text = `(double) ${whole}L`;
  for (let left = Math.abs(bits); left > 0; left -= MOST_BITS)
    text += ` ${bits < 0 ? "/" : "*"} (1L << ${Math.min(left, MOST_BITS)})`;
  return text;
}

/** NaN for a whole number's literal, or a malformed one. */
function fractionIn(literal: string): number {
  const [, whole, part, bits] = HEXADECIMAL.exec(literal) ?? [];
  if (!bits) return Number(DECIMAL.exec(literal)?.[1]);
  return (Number.parseInt(whole + part, 16) / 16 ** part.length) * 2 ** Number(bits);
}

function rewritten(literal: string, isNegated: boolean): string {
  const isFloat = /f$/i.test(literal);
  const exact = fractionIn(literal.replace(/(?<=[\da-f])_+(?=[\da-f])/gi, ""));
  const value = isFloat ? Math.fround(exact) : exact;
  // It would work out -0.0 as 0.0, so that alone is no constant.
  if (exact === 0 && isNegated) return `(${literal} * java.lang.Integer.signum(1))`;
  // A number out of range is javac's to refuse.
  if (!value || !Number.isFinite(value)) return literal;
  return isFloat ? `((float) (${exactly(value)}))` : `(${exactly(value)})`;
}

export const withExactFractions = (source: string): string =>
  source.replace(TOKENS, (token, number: string | undefined, at: number) =>
    number ? rewritten(number, /(?<![\w)\]] ?)-[ (]*$/.test(source.slice(Math.max(0, at - 9), at))) : token,
  );
