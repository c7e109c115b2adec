// Which names a program's headers give it on the judge, whose library is GCC's. Here, every header is in view.

import type { Code } from "../../program/index.ts";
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

const includes = (code: Code, headers: string[]): boolean => code.imports("bits/stdc++.h", ...headers);

/** The header to include for that name, if it is the library's and the program has none that gives it. */
export function headerLacking(code: Code, name: string): string | undefined {
  const headers = USABLE.get(name);
  return headers && !includes(code, headers) ? headers[0] : undefined;
}

/** Undefined for a name that the table does not have. */
export const isTaken = (code: Code, name: string): boolean | undefined =>
  TAKEN.has(name) ? includes(code, TAKEN.get(name) ?? []) : undefined;
