#!/usr/bin/env node
// The package's command. It is built to web/bin/minops.js.

import { join, posix, relative } from "node:path";
import { parseArgs } from "node:util";
import { STARTERS } from "../../src/learn/solutions/starters.ts";
import { megabytesIn, RUNTIME_NAMES } from "../../src/load/archive.ts";
import { dist, readFolder, root } from "../project.ts";
import { makeFolder, refuseToOverwrite, replaceSite } from "./folder.ts";
import { makeRuntime, manifestOf, runtimeFiles, runtimeIn } from "./runtimes.ts";

const USAGE = `Usage: npx minops copy FOLDER [--languages python,java,cpp]
Writes the site to that folder, with those runtimes and no others. JavaScript needs none.`;

const JAVA_NOTE = `Java's compiler comes from @tracecode/tracejvm, which is labelled AGPL-3.0-only as a whole.
Its notices put the files that are taken under GPL 2 with the Classpath exception, Apache 2.0, MPL 2.0 and BSD.
Read runtimes/NOTICES.txt in the folder before you publish it. This is no legal advice.\n`;

function linesToPaste(folder: string, language = "javascript"): string {
  // Generators serve a folder with one of these names at the site's root.
  const path = relative(".", folder)
    .replaceAll("\\", "/")
    .replace(/^(.*\/)?(public|static|docs|\.\.)(\/|$)/, "");
  return `Add this to the page's head, with the address at which your site serves the folder:

<script src="${encodeURI(posix.join("/", path, "minops-element.js"))}" async></script>

Then write an exercise in Markdown. VitePress, Hugo, MkDocs and Jekyll need a little more: see the recipes in
${relative(".", join(root, "docs", "embedding.md"))}

<min-ops draft="exercise-1">\n\n\`\`\`${language}\n${STARTERS[language as keyof typeof STARTERS]}\`\`\`\n\n</min-ops>`;
}

async function copy(folder: string, list: string): Promise<void> {
  const named = new Set(
    list
      .toLowerCase()
      .replaceAll("c++", "cpp")
      .match(/[^\s,]+/g),
  );
  const unknown = [...named].find((name) => !Object.hasOwn(STARTERS, name));
  if (unknown) throw new Error(`"${unknown}" is not one of ${Object.keys(STARTERS).join(", ")}.`);
  const languages = [...named].filter((name) => name in RUNTIME_NAMES);
  const site = Object.fromEntries(Object.entries(readFolder(dist)).filter(([file]) => !file.includes("/")));
  // What is wrong with the folder shows before any download.
  refuseToOverwrite(folder, site);
  makeFolder(folder);
  const archives: Record<string, Buffer> = {};
  for (const name of languages) {
    const { name: id } = manifestOf(name);
    archives[id] = runtimeIn(folder, id) ?? (await makeRuntime(name));
  }
  replaceSite(folder, Object.assign(site, runtimeFiles(archives)));
  const bytes = Object.values(site).reduce((sum, { length }) => sum + length, 0);
  const runs = ["JavaScript", ...languages.map((name) => RUNTIME_NAMES[name])].join(", ");
  console.log(`Wrote ${megabytesIn(bytes)} MB to ${folder}. Check there runs ${runs}.\n`);
  if (named.has("java")) console.log(JAVA_NOTE);
  console.log(linesToPaste(folder, languages[0]));
}

try {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { languages: { type: "string", multiple: true }, help: { type: "boolean", short: "h" } },
  });
  const [verb, folder, extra] = positionals;
  if (values.help) console.log(USAGE);
  else if (extra) throw new Error(`"${extra}" is one word too many. A list of languages has no spaces.\n${USAGE}`);
  else if (verb !== "copy" || !folder) throw new Error(USAGE);
  else await copy(folder, values.languages?.join() ?? "");
} catch (error) {
  console.error(`minops: ${(error as Error).message}`);
  process.exitCode = 1;
}
