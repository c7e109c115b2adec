// "#parts" for classic scripts.

import * as kit from "#kit";
import { runScript } from "../load/script.ts";
import { LoadFailure } from "./failure.ts";
import type { Fetched } from "./fetched.ts";

interface PartScript {
  minopsPart: { build: string; run(require: () => typeof kit, module: { exports: unknown }): void };
}

/** A module has no current script, but every engine starts a stack with the address of the running one. */
const base =
  (document.currentScript as HTMLScriptElement | null)?.src ||
  /(?:https?|file):\/\/\S+?(?=:\d+:\d+)/.exec(new Error().stack ?? "")?.[0] ||
  document.baseURI;
const nonce = (document.currentScript ?? [...document.scripts].find(({ src }) => src === base))?.nonce;
const asked = new Set<string>();

export const pageUrl: string = new URL("index.html", base).href;
export const runtimesUrl: string = new URL("runtimes/", base).href;

export async function fetchPart<Name extends keyof Fetched>(name: Name): Promise<Fetched[Name]> {
  const file = `minops-${name}.part.js`;
  const usual = new URL(`${file}?v=${BUILD_ID}`, base).href;
  // At a new address, neither a cached bad file nor a stalled request can answer.
  const url = asked.has(name) ? `${usual}&try=${Math.random().toString(36).slice(2)}` : usual;
  asked.add(name);
  const { minopsPart: part, loaded } = await runScript<PartScript>(url, nonce);
  if (part?.build !== BUILD_ID && url === usual) return fetchPart(name);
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
