// The parts that load on demand, for builds where import() works or is inlined.
// Classic scripts use scripts.ts in its place.

const parts = {
  engine: () => import("../entry/minops.ts"),
  map: () => import("../map/view.ts"),
  share: () => import("../share/view.ts"),
  practice: () => import("../practice/view.ts"),
  learn: () => import("../learn/view.ts"),
  check: () => import("../check/view.ts"),
};

export type PartName = keyof typeof parts;
export type Part<Name extends PartName> = Awaited<ReturnType<(typeof parts)[Name]>>;

export function fetchPart<Name extends PartName>(name: Name): Promise<Part<Name>> {
  return parts[name]() as Promise<Part<Name>>;
}

/** Where the full page is, for links out of an embed; "" if unknown. */
export const pageUrl: string = IS_OFFLINE_FILE ? location.href : PUBLIC_URL;
