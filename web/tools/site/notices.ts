import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { go } from "../project.ts";

function licenceIn(folder: string): string | undefined {
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  return file && readFileSync(join(folder, file), "utf8").replaceAll("\r", "").trim();
}

function moduleFolder(name: string): string {
  return JSON.parse(go(["mod", "download", "-json", name])).Dir;
}

/** The licence of everything compiled in, each text once. */
export function notices(packageFolders: Iterable<string>): string {
  const goRoot = go(["env", "GOROOT"]);
  const owners: [name: string, folder: string][] = [
    // Some systems install Go without its LICENSE. The golang.org/x modules carry the same text.
    ["Go", licenceIn(goRoot) ? goRoot : moduleFolder("golang.org/x/sync")],
    ["github.com/hack-pad/safejs", moduleFolder("github.com/hack-pad/safejs")],
    ...[...packageFolders]
      .sort()
      .map((folder): [string, string] => [JSON.parse(readFileSync(join(folder, "package.json"), "utf8")).name, folder]),
  ];
  const namesByLicence = new Map<string, string[]>();
  for (const [name, folder] of owners) {
    const licence = licenceIn(folder);
    if (!licence) throw new Error(`No licence file for ${name} in ${folder}`);
    namesByLicence.set(licence, [...(namesByLicence.get(licence) ?? []), name]);
  }
  const sections = [...namesByLicence].map(([licence, names]) => `==== ${names.join(", ")} ====\n\n${licence}\n`);
  return ["minops includes the following software.\n", ...sections].join("\n");
}
