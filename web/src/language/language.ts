export type Language = "ko" | "en";

/** Pairs the two wordings, so that the compiler reports a missing one. */
export function bilingual<T>(en: T, ko: NoInfer<T>): Record<Language, T> {
  return { en, ko };
}

/** Reads "ko" or "en-GB"; undefined for any other tag. */
export function languageOf(tag: string | null | undefined): Language | undefined {
  return /^(ko|en)(?:$|[-_])/.exec(String(tag).toLowerCase())?.[1] as Language | undefined;
}

export function browserLanguage(): Language {
  return languageOf(navigator.language) ?? "en";
}

/** Both languages group digits in threes with commas. */
export function grouped(value: string | number): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** Orders whole numbers that are written as digits, and may be too large for a number. */
export function byValue(a: string, b: string): number {
  return a.length - b.length || a.localeCompare(b);
}

/** "1 step", "2 steps". */
export function counted(count: string | number, noun: string, plural = `${noun}s`): string {
  return `${grouped(count)} ${String(count) === "1" ? noun : plural}`;
}

const PARTICLES = { 을: "를", 은: "는", 이: "가", 으로: "로", 이에요: "예요" };

/** A number with the Korean particle that suits its last spoken syllable: 3을, 5를, 7로, 10으로. */
export function josa(value: string | number, afterConsonant: keyof typeof PARTICLES): string {
  const digits = String(value);
  const zeros = digits.length - digits.replace(/0+$/, "").length;
  // Of the units 십, 백, 천, 만, 억, 조 and 경, only 조 ends in a vowel.
  const vowel = /[2459]$/.test(digits) || (zeros >= 12 && zeros < 16);
  const rieul = afterConsonant === "으로" && /[178]$/.test(digits);
  return grouped(digits) + (vowel || rieul ? PARTICLES[afterConsonant] : afterConsonant);
}
