// How high an iframe must be for what it shows, in a phone's column.

import { type Draw, type Exhibit, hides, isCompact, type Patch, type Screen, type Solved } from "#kit";

const DRAWING_WIDTH = 270;
/** The room that goes around Solve's drawing. */
const SOLVE = { around: 210, pathControls: 84, reason: 150, working: 110, most: 680 };
const FIXED = { learn: 700, practice: 520, check: 680 };
/** The room that goes around a compact Learn's drawings. */
const AROUND_SCENE = { one: 290, second: 90, player: 84 };
const INPUTS = 46;
const SECOND_SEARCH = 160;

export function frameHeight(screen: Screen, embedded: Patch, exhibit?: Exhibit): number {
  const { solved, view, settings } = screen;
  const saved = hides(embedded, "inputs") ? INPUTS : 0;
  if (view !== "solve") {
    const versus = view === "learn" && settings.versus ? SECOND_SEARCH : 0;
    if (!isCompact(embedded)) return FIXED[view] + versus;
    const { one, second, player } = AROUND_SCENE;
    const scene = exhibit?.sceneHeight?.(DRAWING_WIDTH) ?? Infinity;
    const needed = scene + one + (versus ? second : 0) - (hides(embedded, "player") ? player : 0);
    return Math.min(FIXED[view] + versus - 2 * INPUTS, needed);
  }
  const { pathCount, reason } = solved as Solved;
  const controls = pathCount > 1 && !isCompact(embedded) ? SOLVE.pathControls : 0;
  const isFolded = !!reason && reason.code !== "x-above-y" && !settings.working;
  const drawing = isFolded ? 0 : (screen.picture() as Draw)(DRAWING_WIDTH).height;
  const words = reason ? SOLVE.reason + (settings.working ? SOLVE.working : 0) : 0;
  const height = drawing + words + controls + SOLVE.around - saved;
  return Math.min(SOLVE.most, Math.ceil(height / 10) * 10);
}
