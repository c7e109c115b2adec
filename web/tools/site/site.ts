import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { filesIn, readFolder, root, type Site } from "../project.ts";
import { Bundler, type Options } from "./bundle.ts";
import { guidePages } from "./guide.ts";
import { notices } from "./notices.ts";
import { indexPage, offlinePage } from "./pages.ts";
import { runtimeIds } from "./runtimes.ts";
import { buildGoModule } from "./wasm.ts";

const PARTS = {
  engine: "engine/load.ts",
  map: "map/view.ts",
  share: "share/view.ts",
  offline: "offline/view.ts",
  practice: "practice/view.ts",
  learn: "learn/view.ts",
  check: "check/view.ts",
};
const INSTALL_FILES = ["manifest.webmanifest", "icon-192.png", "icon-512.png"];
const BANNER = "/*! minops. Includes Go, safejs, Lit and other libraries: see NOTICES.txt beside this file. */\n";

const web = (...path: string[]): string => join(root, "web", ...path);

function publicFolder(address: string): string {
  if (!address) return "";
  if (!/^https?:\/\/./.test(address))
    throw new Error(`MINOPS_PUBLIC_URL must start with https:// or http://, not "${address}".`);
  const url = new URL(address);
  return `${url.origin}${url.pathname.replace(/\/(index\.html)?$/, "")}/`;
}

function buildId(...inputs: string[]): string {
  const hash = createHash("sha256")
    .update(inputs.join())
    .update(readFileSync(join(root, "package-lock.json")));
  for (const folder of ["src", "static", "tools"]) {
    for (const file of filesIn(web(folder))) hash.update(file).update(readFileSync(web(folder, file)));
  }
  return hash.digest("hex").slice(0, 12);
}

/** Every file of web/dist but the runtimes, by name. */
export async function buildSite(publicUrl: string): Promise<Site> {
  const goModule = await buildGoModule();
  const PUBLIC_URL = publicFolder(publicUrl);
  const runtimes = runtimeIds();
  const BUILD_ID = buildId(goModule, PUBLIC_URL, JSON.stringify(runtimes));
  const bundler = new Bundler(goModule, { BUILD_ID, PUBLIC_URL, RUNTIMES: runtimes });
  const classic: Options = { conditions: ["classic"] };

  const pageScripts: Site = {
    "minops-app.js": BANNER + (await bundler.script("entry/app.ts", classic)),
    "minops-element.js": BANNER + (await bundler.script("entry/element.ts", classic)),
  };
  const refresh = await bundler.script("entry/refresh.ts", classic);
  for (const [name, entry] of Object.entries(PARTS)) {
    const code = await bundler.script(entry, { format: "cjs", shared: { "#kit": "#kit" } });
    pageScripts[`minops-${name}.part.js`] =
      `${BANNER}${refresh}document.currentScript.minopsPart=` +
      `{build:"${BUILD_ID}",run(require,module){"use strict";${code}}};`;
  }
  const guides = await guidePages(BUILD_ID, await bundler.script("entry/guide.ts"), PUBLIC_URL);
  const site: Site = {
    ...pageScripts,
    "index.html": await indexPage(BUILD_ID, PUBLIC_URL),
    ...guides,
    "minops.js": BANNER + (await bundler.script("engine/load.ts", { format: "esm" })),
    "minops-check.js":
      BANNER + (await bundler.script("entry/check.ts", { format: "esm", shared: { "#engine": "./minops.js" } })),
  };
  const modules = await bundler.files("entry/element.ts", {
    format: "esm",
    splitting: true,
    shared: { "#engine": "../minops.js" },
  });
  for (const [file, code] of Object.entries(modules)) site[`esm/${file}`] = BANNER.replace("beside", "above") + code;
  for (const file of filesIn(web("types"))) site[file] = readFileSync(web("types", file));
  for (const file of INSTALL_FILES) site[file] = readFileSync(web("static", file));

  // A reader may add runtimes to the offline file, and the kept site keeps those that were used.
  const ofRuntimes = Object.entries(readFolder(web("runtimes", "licences"))).map(
    ([file, text]) => `==== For a Python, C++ or Java runtime, if this copy holds one: ${file} ====\n\n${text}`,
  );
  const licences = [notices(bundler.packages), ...ofRuntimes].join("\n");
  site["NOTICES.txt"] = licences;
  site["minops-offline.html"] = await offlinePage(
    await bundler.script("entry/app.ts", { constants: { IS_OFFLINE_FILE: true }, charset: "utf8" }),
    licences,
  );

  const integrity = (file: string): string => `sha256-${createHash("sha256").update(site[file]).digest("base64")}`;
  const PRECACHE = Object.fromEntries([
    ...Object.keys(pageScripts).map((file) => [`${file}?v=${BUILD_ID}`, integrity(file)]),
    // Hosts may recompress images and add to HTML, so these go unchecked.
    ...[...INSTALL_FILES, "NOTICES.txt", ...Object.keys(guides)].map((file) => [file, ""]),
  ]);
  site["minops-release.json"] = JSON.stringify({ id: BUILD_ID, files: PRECACHE });
  site["minops-sw.js"] = await bundler.script("entry/service-worker.ts", { constants: { PRECACHE } });
  return site;
}
