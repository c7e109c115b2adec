// Holds the source to the table in docs/architecture.md, and to imports that run one way.

import { posix } from "node:path";
import { go } from "../project.ts";

/** Each TypeScript file and Go package, with those that it imports in any way. Paths are from the root. */
export type Graph = Map<string, string[]>;
/** Each folder or file of the table, with those that it may import. */
export type Rules = Map<string, string[]>;

/**
 * Reads the rows of the table of folders. A name with no top folder is in web/src.
 * A star stands for each folder there, and those may not import each other.
 */
export function rulesIn(markdown: string): Rules {
  const table = /^\| Folder \| Job \| May import \|\n((?:\|.*\n)+)/m.exec(markdown)?.[1] ?? "";
  const names = (cell: string): string[] =>
    Array.from(cell.matchAll(/`([^`]+?)\/?`/g), ([, name]) =>
      /^(solver|wasm|web)\b/.test(name) ? name : `web/src/${name}`,
    );
  const rows = table
    .trim()
    .split("\n")
    .map((row) => row.split("|"));
  return new Map(
    rows.flatMap(([, folders = "", , allowed = ""]) => names(folders).map((name) => [name, names(allowed)])),
  );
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

export function violations(graph: Graph, rules: Rules): string[] {
  const longestFirst = [...rules.keys()].sort((a, b) => b.length - a.length);
  const folderIn = (row: string, path: string): string | undefined =>
    new RegExp(`^${row.replace("*", "[^/.]+")}/`).exec(`${path}/`)?.[0];
  const rowOf = (path: string): string => longestFirst.find((row) => folderIn(row, path)) ?? "";
  const forbidden = [...graph].flatMap(([file, imported]) => {
    const row = rowOf(file);
    if (!row) return `${file} is in no row of the table`;
    const isOwn = (other: string): boolean => rowOf(other) === row && folderIn(row, other) === folderIn(row, file);
    return imported
      .filter((other) => !isOwn(other) && !rules.get(row)?.includes(rowOf(other)))
      .map((other) => `${file} may not import ${other}`);
  });
  return [...forbidden, ...cycles(graph), ...cycles(rules)];
}

function cycles(graph: Graph): string[] {
  const done = new Set<string>();
  const visit = (path: string[], node: string): string[] => {
    if (path.includes(node)) return [`a cycle: ${[...path.slice(path.indexOf(node)), node].join(" → ")}`];
    if (done.has(node)) return [];
    done.add(node);
    return (graph.get(node) ?? []).flatMap((next) => visit([...path, node], next));
  };
  return [...graph.keys()].flatMap((node) => visit([], node));
}
