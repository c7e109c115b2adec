// What can be known of a language without parsing it, which is all there is to go by in code that does not parse.

export interface Lexicon {
  /** Patterns. Each also matches one that is never closed, so that no text is scanned twice. */
  comment: string;
  literal: string;
  /** A whole line that imports something. */
  imports: RegExp;
  /** Marks that the other languages seldom have. Its flags are `gm`. */
  traits: RegExp;
  /** The line that starts a solution, as it should be. */
  header: string;
  /** A solution stands inside a class, and not at the top level. */
  hasClassAround?: boolean;
  /** How deep brackets may nest. */
  deepest: number;
}

/** A literal of one line, or with `across` of any number. Each quote of `quotes` opens one. */
export function literals(quotes: string[], across = false): string {
  const inside = across ? String.raw`[^\\]` : String.raw`[^\\\n]`;
  return quotes.map((quote) => String.raw`${quote}(?:\\[^]|(?!${quote})${inside})*(?:${quote})?`).join("|");
}

export const SLASH_COMMENT = String.raw`//.*|/\*[^]*?(?:\*/|$)`;

/** A pattern for the text that is not code. Its group `comment` is set for a comment. */
export const notCode = ({ comment, literal }: Lexicon): string => `(?<comment>${comment})|${literal}`;

/** The source with each comment as spaces and each literal as quotes, so that what remains is code in its own place. */
export function masked(source: string, lexicon: Lexicon): string {
  return source.replace(new RegExp(notCode(lexicon), "g"), (text, comment) =>
    text.replace(/[^\n]/g, comment ? " " : '"'),
  );
}

export const lineAt = (source: string, place: number): number => source.slice(0, place).split("\n").length;

/** The words before a name that is being defined, such as `public int` or `def`. */
const WORDS = String.raw`(?!return|assert|await)(?:[\w:<>[\]{]+[^\S\n]+){1,9}`;

/** A line that defines `solution`, in any language. One that calls it, or speaks of it, does not match. */
export const DEFINITION = new RegExp(
  String.raw`^[^\S\n]*(?:(?:${WORDS}|[\w.]+\.)?solution[^\S\n]*=(?!=)|${WORDS}solution[^\S\n]*\()`,
  "m",
);
