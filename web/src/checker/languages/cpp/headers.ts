// Which names a program's headers give it on the judge, whose library is GCC's. Here, every header is in view.

import type { Parsed } from "../syntax.ts";
import takenNames from "./names/taken.txt?text";
import usableNames from "./names/usable.txt?text";

/** web/tools/library-names.ts writes these. Each paragraph is some names, an arrow, and their headers. */
function headersByName(table: string): Map<string, string[]> {
  return new Map(
    table.split("\n\n").flatMap((paragraph) => {
      const [names, headers] = paragraph.split("<-").map((words) => words.match(/\S+/g) ?? []);
      return names.map((name): [string, string[]] => [name, headers]);
    }),
  );
}

/** With any of those headers it can be used. The first is the one that the standard gives. */
const USABLE = headersByName(usableNames);
/** With any of those headers, no global variable can have that name. */
const TAKEN = headersByName(takenNames);

export class Headers {
  private readonly included: string[];

  constructor({ root }: Parsed) {
    this.included = root
      .all("PreprocDirective")
      .flatMap(({ text }) => /^#\s*include\s*[<"](.*?)[>"]/.exec(text)?.[1] ?? []);
  }

  /** The header to include for that name, if it is the library's and the program has none that gives it. */
  lacks(name: string): string | undefined {
    const headers = USABLE.get(name);
    return headers && !this.hasAny(headers) ? headers[0] : undefined;
  }

  /** Undefined for a name that the table does not have. */
  takes(name: string): boolean | undefined {
    const headers = TAKEN.get(name);
    return headers && this.hasAny(headers);
  }

  private hasAny(headers: string[]): boolean {
    return this.included.some((header) => header === "bits/stdc++.h" || headers.includes(header));
  }
}
