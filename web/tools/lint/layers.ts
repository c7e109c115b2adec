// Holds the source to the table in docs/architecture.md.

import { posix } from "node:path";
import { go } from "../project.ts";

/** Each TypeScript file and Go package, with those that it imports in any way. Paths are from the root. */
export type Graph = Map<string, string[]>;

/** A folder or a file of the table. A star stands for each folder there. */
interface Rule {
  folder: string;
  /** It may not import from a later row. */
  row: number;
  forbidden: string[];
}

/** Reads the rows of the table of folders. A name with no top folder is in web/src. */
export function rulesIn(markdown: string): Rule[] {
  const table = /^\| Folder \| Job \| May not import \|\n((?:\|.*\n)+)/m.exec(markdown)?.[1] ?? "";
  const names = (cell: string): string[] =>
    Array.from(cell.matchAll(/`([^`]+?)\/?`/g), ([, name]) =>
      /^(solver|wasm|web)\b/.test(name) ? name : `web/src/${name}`,
    );
  return table.split("\n").flatMap((line, row) => {
    const [, folders = "", , forbidden = ""] = line.split("|");
    return names(folders).map((folder) => ({ folder, row, forbidden: names(forbidden) }));
  });
}

export function importsIn(file: string, source: string, named: Record<string, string | object>): string[] {
  return [...source.matchAll(/\b(?:from|import|require)\s*\(?\s*"([.#][^"?]*)[^"]*"/g)].flatMap(([, specifier]) => {
    if (specifier.startsWith(".")) return posix.join(posix.dirname(file), specifier);
    // Under any condition.
    const target = named[specifier] ?? [];
    return (typeof target === "string" ? [target] : Object.values(target)).map(posix.normalize);
  });
}

export function projectGraph(files: Map<string, string>): Graph {
  const { imports } = JSON.parse(files.get("package.json") ?? "");
  const scripts = [...files].filter(([file]) => /^(?!web\/test\/).*(?<!\.d)\.ts$/.test(file));
  const graph: Graph = new Map(scripts.map(([file, source]) => [file, importsIn(file, source, imports)]));
  const listed = go(["list", "-f", '{{.ImportPath}} {{join .Imports " "}}', "./..."], { GOOS: "js", GOARCH: "wasm" });
  for (const line of listed.split("\n")) {
    const [own, ...imported] = line.split(" ").flatMap((name) => /^minops\/(.*)/.exec(name)?.[1] ?? []);
    graph.set(own, imported);
  }
  return graph;
}

/** The start of the path that the table's name stands for, if the path is in it. */
const folderIn = (name: string, path: string): string | undefined =>
  new RegExp(`^${name.replace("*", "[^/.]+")}/`).exec(`${path}/`)?.[0];

export function violations(graph: Graph, rules: Rule[]): string[] {
  const longestFirst = rules.toSorted((a, b) => b.folder.length - a.folder.length);
  const ruleOf = (path: string): Rule | undefined => longestFirst.find(({ folder }) => folderIn(folder, path));
  return [...graph].flatMap(([file, imported]) => {
    const rule = ruleOf(file);
    if (!rule) return `${file} is in no row of the table`;
    const isOwn = (other: string): boolean => folderIn(rule.folder, other) === folderIn(rule.folder, file);
    const isForbidden = (other: string): boolean =>
      (ruleOf(other)?.row ?? 0) > rule.row || (!isOwn(other) && rule.forbidden.some((name) => folderIn(name, other)));
    return imported.filter(isForbidden).map((other) => `${file} may not import ${other}`);
  });
}
