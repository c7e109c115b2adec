// This javac takes only ASCII in a name. So each other letter is spelled out for it, and is put back afterwards.

import { lexicon } from "./lexicon.ts";

const MARK = "minopsU";
const SPELLED = new RegExp(`${MARK}([0-9a-f]{4})`, "g");
const LETTER = String.raw`\p{L}\p{Nl}\p{Sc}\p{Pc}`;
const ESCAPE = String.raw`\\u+[0-9a-fA-F]{4}`;
const NAME = String.raw`(?:[${LETTER}]|${ESCAPE})(?:[${LETTER}\p{Nd}\p{Mn}\p{Mc}\p{Cf}]|${ESCAPE})*`;
const TOKENS = new RegExp(`${lexicon.comment}|${lexicon.literal}|(${NAME})`, "gu");

const unitOf = (hex: string): string => String.fromCharCode(Number.parseInt(hex, 16));

function spelledOut(name: string): string {
  const letters = name.replace(new RegExp(ESCAPE, "g"), (written) => {
    const unit = unitOf(written.slice(-4));
    return /\p{L}/u.test(unit) ? unit : written;
  });
  // Java ignores a formatting character inside a name.
  return letters
    .replace(/\p{Cf}/gu, "")
    .replace(/[\u0080-\uffff]/g, (unit) => MARK + unit.charCodeAt(0).toString(16).padStart(4, "0"));
}

export const withAsciiNames = (source: string): string =>
  source.replace(TOKENS, (token, name?: string) => (name ? spelledOut(name) : token));

/** For a message, or any text of a class file. */
export const withOwnNames = (text: string): string =>
  text.includes(MARK) ? text.replace(SPELLED, (_, hex: string) => unitOf(hex)) : text;
