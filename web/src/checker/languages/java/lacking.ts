// The runtime has only a part of the JDK. To javac, a class that it lacks looks like the learner's mistake.

import type { Names } from "./names.ts";

const IMPORT = /\bimport\s+(static\s+)?(\w+(?:\.\w+)+)(\.\*)?\s*;/g;
/** javac's words for a class that is in the archive in part, or is not exported. */
const UNREADABLE = /class file for ([\w.$]+) not found|package ([\w.]+) is not visible|(java\.awt\.List) (?:is|does)/;

interface Import {
  /** A package, or else the outermost class. */
  path: string;
  isPackage: boolean;
  isStatic: boolean;
}

function importOf([, isStatic, name, star]: string[], names: Names): Import {
  const path = name.replaceAll(".", "/");
  const isPackage = !!star && names.isPackage(path);
  return { path: isPackage ? path : path.replace(/(\/[A-Z]\w*)\/.*/, "$1"), isPackage, isStatic: !!isStatic };
}

const isLacking = ({ path, isPackage }: Import, names: Names): boolean =>
  isPackage ? !names.hasPackage(path) : names.lacks(path);

/** An editor often leaves such an import behind, with no use of it. Every line keeps its number. */
export const withoutLackingImports = (source: string, names: Names): string =>
  source.replace(IMPORT, (...match: string[]) =>
    isLacking(importOf(match, names), names) ? match[0].replace(/[^\n]/g, "") : match[0],
  );

/** The class or package of the judge's Java for want of which javac says this, if that is why. */
export function lackingIn(message: string, source: string, names: Names): string | undefined {
  const unreadable = UNREADABLE.exec(message)?.slice(1).find(Boolean);
  const [, unknown] = /^package ([\w.]+) does not exist/.exec(message) ?? /symbol: +\w+ (\w+)/.exec(message) ?? [];
  if (unreadable || !unknown) return unreadable;
  if (names.isPackage(unknown.replaceAll(".", "/"))) return unknown;
  const [simple] = unknown.split(".");
  const imports = Array.from(source.matchAll(IMPORT), (match) => importOf(match, names));
  const location = /location: package ([\w.]+)/.exec(message)?.[1].replaceAll(".", "/");
  const candidates = imports.flatMap(({ path, isPackage, isStatic }) =>
    isPackage ? `${path}/${simple}` : isStatic || path.endsWith(`/${simple}`) ? path : [],
  );
  return [`${location ?? "java/lang"}/${simple}`, ...candidates].find((one) => names.lacks(one))?.replaceAll("/", ".");
}
