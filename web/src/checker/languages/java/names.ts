// What the judge's Java has, by the tables of web/runtimes/java/names/. Each line is a heading and some of its words.

import type { Files } from "../../../load/archive.ts";
import { parametersIn, spelled } from "./jvm/descriptors.ts";
import type { Member } from "./jvm/model.ts";

/** A field's name, or a method's with the simple names of its parameters, as in `addAll(int,Collection)`. */
export function memberKey({ name, descriptor }: Pick<Member, "name" | "descriptor">): string {
  if (descriptor[0] !== "(") return name;
  return `${name}(${parametersIn(descriptor).map((type) => spelled(type).replace(/.*\./, ""))})`;
}

/** The library needs these, but the compiler's module-info does not export them. */
const UNEXPORTED = /^java\/(util\/concurrent\/locks|lang\/constant|nio\/charset\/spi)\//;

function tableIn(file: Uint8Array): Map<string, Set<string>> {
  const table = new Map<string, Set<string>>();
  for (const line of new TextDecoder().decode(file).trim().split("\n")) {
    const [heading, ...words] = line.trim().split(" ");
    table.set(heading, new Set([...(table.get(heading) ?? []), ...words]));
  }
  return table;
}

/** Classes and packages are named with slashes. */
export class Names {
  private readonly packages: Map<string, Set<string>>;
  private readonly newer: Map<string, Set<string>>;
  private readonly usable: Set<string>;

  /** `support` names the classes that are compiled with a program. */
  constructor(files: Files, support: string[]) {
    [this.packages, this.newer] = [tableIn(files["classes.txt"]), tableIn(files["newer.txt"])];
    const archived = Object.keys(files).map((file) => file.replace(".class", ""));
    this.usable = new Set([...archived.filter((name) => !UNEXPORTED.test(name)), ...support]);
  }

  /** Of Java 14. */
  isPackage(name: string): boolean {
    return this.packages.has(name);
  }

  /** A program can use some of that package here. */
  hasPackage(name: string): boolean {
    return [...(this.packages.get(name) ?? [])].some((simple) => this.usable.has(`${name}/${simple}`));
  }

  /** Java 14 has that class, and a program cannot use it here. */
  lacks(name: string): boolean {
    const at = name.lastIndexOf("/");
    return !this.usable.has(name) && !!this.packages.get(name.slice(0, at))?.has(name.slice(at + 1));
  }

  /** That class of ours declares it, and in Java 14 neither declared nor inherited it. */
  isNewer(className: string, member?: Pick<Member, "name" | "descriptor">): boolean {
    const newer = this.newer.get(className);
    return !!newer && (newer.has("*") || (!!member && newer.has(memberKey(member))));
  }
}
