// The corpus as people have it while they write: cut off at some point, or with a line gone.

import { examples } from "./examples.js";

/** Seeded, so that a failure can be seen again. */
export function halfWritten(language, each) {
  let seed = 154538;
  const below = (count) => {
    seed = (seed * 48271) % 2147483647;
    return seed % count;
  };
  return examples
    .filter((example) => example.language === language)
    .flatMap(({ source }) => {
      const lines = source.trimEnd().split("\n");
      const closed = (text) => text + "\n}".repeat(Math.max(0, text.split("{").length - text.split("}").length));
      const forms = [
        () => closed(lines.slice(0, 1 + below(lines.length)).join("\n")),
        () => lines.toSpliced(below(lines.length), 1).join("\n"),
        () => source.slice(0, below(source.length)),
      ];
      return Array.from({ length: each }, () => forms[below(forms.length)]());
    });
}
