// Reads what was pasted: which language it is in, and what of it is the program.

import { LANGUAGE_IDS, LANGUAGES, type LanguageId, type SourceLanguage } from "../languages/index.ts";
import { Code, type Lexicon, literals, notCode, SLASH_COMMENT } from "../program/index.ts";
import { type Invalid, invalidFor, TOO_LARGE } from "../report/index.ts";
import { cleaned } from "./blemishes.ts";
import { tooDeep } from "./brackets.ts";
import { isTooLarge, type Tidied, tidy } from "./tidy.ts";

/** Go, Swift, Kotlin and Rust; C#; Scala; Ruby. Some of them import from Java, or write def. */
const OTHER = /\b(?:func|fun|fn) +solution *\(|^[ \t]*using +System\b|^[ \t]*object +\w+ *\{|^end$/m;
/**
 * The comments and strings of all four languages, for a text whose own is not known yet. A port often keeps the
 * original in a comment or a docstring. A # starts none in a directive of C++ or a private name of JavaScript.
 */
const ANY: Lexicon = {
  ...LANGUAGES.cpp.lexicon,
  comment: `${SLASH_COMMENT}|${literals(['"""', "'''"], true)}|(?<![.&])#(?! *include *[<"]).*`,
};
/** Four parses of this many characters are quick enough for each keystroke. */
const SAMPLE = 2000;
/** A language's own mark counts for more than an error, since a parser makes several of one fault. */
const TRAIT_WEIGHT = 2;

/** Of a text that is too large to check, this many characters tell the language. */
const MOST_TOLD = 50_000;

/** With no empty lines before it. */
function aroundSolution(code: string, length: number): string {
  const from = Math.max(0, code.lastIndexOf("\n", code.search(/\S/)), code.indexOf("solution") - length / 2);
  return code.slice(from, from + length);
}

/** The language that the code shows beyond doubt, if any. */
function signedIn(code: string): SourceLanguage | undefined {
  const signed = LANGUAGE_IDS.find((id) => LANGUAGES[id].sign.test(code));
  return signed !== LANGUAGE_IDS[0] && OTHER.test(code) ? "other" : signed;
}

/** The language whose grammar finds the fewest errors, and whose marks are the most. */
function bestFit(code: string): LanguageId {
  const sample = aroundSolution(code, SAMPLE);
  const misfits = LANGUAGE_IDS.map((id) => {
    const language = LANGUAGES[id];
    const tree = new Code(language, sample);
    const faultyLines = new Set(tree.lowered.errors.map((error) => tree.lineOf(error)));
    return faultyLines.size - TRAIT_WEIGHT * (sample.match(language.lexicon.traits)?.length ?? 0);
  });
  return LANGUAGE_IDS[misfits.indexOf(Math.min(...misfits))];
}

export interface Told {
  language: SourceLanguage;
  isCertain: boolean;
}

function tell(source: string): Told {
  const code = source.replace(new RegExp(notCode(ANY), "g"), (text, comment) => (comment ? "" : text));
  const signed = signedIn(code);
  return { language: signed ?? bestFit(code), isCertain: signed !== undefined };
}

/** A view asks about the same two or three texts at each update. */
function remembering<Args extends string[], Result>(work: (...args: Args) => Result): (...args: Args) => Result {
  let latest: { args: Args; result: Result }[] = [];
  return (...args) => {
    const known = latest.find((one) => one.args.every((arg, i) => arg === args[i])) ?? { args, result: work(...args) };
    latest = [known, ...latest.filter((one) => one !== known)].slice(0, 4);
    return known.result;
  };
}

export const tellLanguage = remembering((pasted: string): Told => {
  const plain = (text: string): string => tidy(text, ANY).source;
  return tell(isTooLarge(pasted) ? aroundSolution(pasted, MOST_TOLD) : plain(cleaned(plain(pasted), ANY)));
});

export const languageOfPaste = (pasted: string): SourceLanguage => tellLanguage(pasted).language;

export interface Paste extends Omit<Tidied, "source"> {
  /** Its lines have the numbers that they had in the paste. It is empty if the paste is refused. */
  code: Code;
  /** It is too large or too deep to be parsed at all. */
  refusal?: Invalid;
}

export const readPaste = remembering((pasted: string, id: LanguageId): Paste => {
  const language = LANGUAGES[id];
  const refused = (refusal: Invalid): Paste => {
    return { code: new Code(language, ""), compact: pasted, removals: [], leftOut: [], refusal };
  };
  if (isTooLarge(pasted)) return refused(TOO_LARGE);
  const { source, ...rest } = tidy(pasted, language.lexicon, (block) => tell(block).language === id);
  const slip = tooDeep(source, language.lexicon);
  if (slip) return refused(invalidFor(slip));
  return { ...rest, code: new Code(language, source) };
});
