import {
  answerText,
  type Draw,
  drawPath,
  type Exhibit,
  grouped,
  paragraph,
  problemText,
  reasonText,
  type Screen,
  type Solved,
  showsMap,
  svg,
  workingText,
} from "#kit";
import { plainText } from "./snippets.ts";
import { text } from "./text.ts";

/** An exercise must not give its answer away, and Check has none. */
export function pictured({ view, solved }: Screen): Solved | undefined {
  return view === "solve" || view === "learn" ? solved : undefined;
}

export async function exhibitOf(screen: Screen, solved: Solved, signal: AbortSignal): Promise<Exhibit> {
  return (await screen.exhibit(signal)) ?? resultExhibit(screen, solved);
}

/** Its film draws the path a step at a time. */
function resultExhibit(screen: Screen, solved: Solved): Exhibit {
  const { language } = screen;
  const { x, y, n, steps, reason, path, pathCount } = solved;
  const drawing = screen.picture() as Draw;
  const withSentence: Draw = (room) => {
    const { width, height, body } = drawing(room);
    const wide = Math.max(width, Math.min(room, 520));
    const words = reason ? `${reasonText(solved, reason, language)} ${workingText(solved, reason, language)}` : "";
    const sentence = paragraph({ x: 0, y: 8 }, words, wide, 22, {
      size: 15,
      weight: 500,
      anchor: "start",
    });
    return {
      width: wide,
      height: sentence.height + 10 + height,
      body: [sentence.body, svg`<g transform="translate(0 ${sentence.height + 10})">${body}</g>`],
    };
  };
  const still = {
    title: answerText(solved, language) + (pathCount > 1 ? ` · ${text[language].paths(grouped(pathCount))}` : ""),
    subtitle: problemText(solved),
    alt: plainText(solved, language).replaceAll("\n", ". "),
    draw: reason ? withSentence : drawing,
  };
  const at = async (shown: number): Promise<typeof still> =>
    reason ? still : { ...still, draw: (width) => drawPath(solved, steps, language, width, { shown }) };
  const input = `${x}-${y}-${n}`;
  const name = path > 0 ? `${input}-path-${path + 1}` : input;
  const isMap = showsMap(screen.settings, solved);
  return { name: isMap ? `${name}-map` : name, still, film: { name, count: steps.length + 1, at } };
}
