// "#parts" for classic scripts.

import * as kit from "#kit";
import { runScript } from "../load/script.ts";
import { LoadFailure } from "./failure.ts";
import type { Fetched } from "./fetched.ts";

interface PartScript {
  minopsPart: { build: string; run(require: () => typeof kit, module: { exports: unknown }): void };
}

const own = document.currentScript as HTMLScriptElement | null;
const base = own?.src || document.baseURI;

export const pageUrl: string = new URL("index.html", base).href;
export const runtimesUrl: string = new URL("runtimes/", base).href;

export async function fetchPart<Name extends keyof Fetched>(name: Name): Promise<Fetched[Name]> {
  const file = `minops-${name}.part.js`;
  const url = new URL(`${file}?v=${BUILD_ID}`, base).href;
  const { minopsPart: part, loaded } = await runScript<PartScript>(url, own?.nonce);
  if (!part) throw new LoadFailure(await diagnose(url, loaded), file);
  if (part.build !== BUILD_ID) throw new LoadFailure("mixed", file);
  const module = { exports: {} };
  part.run(() => kit, module);
  return module.exports as Fetched[Name];
}

/** A script tag hides why it failed. fetch can tell, where the host lets us read the reply. */
async function diagnose(url: string, loaded: boolean): Promise<LoadFailure["kind"]> {
  try {
    const response = await fetch(url);
    if (!response.ok) return "missing";
    if ((await response.text()).trimStart().startsWith("<")) return "html";
    return loaded ? "cut" : "missing";
  } catch {
    return loaded ? "damaged" : "missing";
  }
}
