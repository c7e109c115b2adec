// "#parts" for builds where import() works or is inlined. Classic scripts get scripts.ts.

import type { Fetched } from "./fetched.ts";

const modules: { [Name in keyof Fetched]: () => Promise<Fetched[Name]> } = {
  engine: () => import("#engine"),
  map: () => import("../map/view.ts"),
  share: () => import("../share/view.ts"),
  offline: () => import("../offline/view.ts"),
  practice: () => import("../practice/view.ts"),
  learn: () => import("../learn/view.ts"),
  check: () => import("../check/view.ts"),
};

export function fetchPart<Name extends keyof Fetched>(name: Name): Promise<Fetched[Name]> {
  return modules[name]();
}

/** Where the full page is, for links out of an embed; "" if unknown. */
export const pageUrl: string = IS_OFFLINE_FILE ? location.href : PUBLIC_URL;
/** Where the runtimes are; "" if unknown. The offline file makes no request. */
export const runtimesUrl: string = PUBLIC_URL && !IS_OFFLINE_FILE ? `${PUBLIC_URL}runtimes/` : "";
