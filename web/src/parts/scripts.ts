// "#parts" for classic scripts. It loads each part as a classic script,
// which unlike import() also works from disk, in a sandboxed iframe and from a host that sends no CORS header.

import * as kit from "#kit";
import { LoadFailure } from "./failure.ts";
import type { Fetched } from "./fetched.ts";

/** A part hands itself over on its own script element, so it needs no global. */
interface PartScript extends HTMLScriptElement {
  minopsPart?: { build: string; run(require: () => typeof kit, module: { exports: unknown }): void };
}

const own = document.currentScript as HTMLScriptElement | null;
const base = own?.src || document.baseURI;

export const pageUrl: string = new URL("index.html", base).href;

export async function fetchPart<Name extends keyof Fetched>(name: Name): Promise<Fetched[Name]> {
  const file = `minops-${name}.part.js`;
  const script: PartScript = document.createElement("script");
  script.src = new URL(`${file}?v=${BUILD_ID}`, base).href;
  script.nonce = own?.nonce ?? "";
  const loaded = await new Promise<boolean>((resolve) => {
    script.onload = () => resolve(true);
    script.onerror = () => resolve(false);
    document.head.append(script);
  });
  script.remove();
  const part = script.minopsPart;
  if (!part) throw new LoadFailure(await diagnose(script.src, loaded), file);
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
