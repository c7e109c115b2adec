import { type Draw, type Exhibit, label, paragraph, type Screen, type Solved, type Still, svg } from "#kit";
import { contestOf, isGood, outcomeText, questionText, verdictOf } from "./contest.ts";
import { lessons } from "./lessons.ts";
import { drawKey, KEY_HEIGHT } from "./scene/key.ts";
import { drawScene, sceneHeight } from "./scene/scene.ts";
import { sentenceFor } from "./sentences.ts";
import { text } from "./text.ts";
import { hasEnded, lastStepOf, rangeOf, stepIn, stepOf, subjectsOf, type Watched, watch } from "./watch.ts";

const MOST_HEIGHT = 640;
const MOST_FRAMES = 80;
const GAP = 36;
const LINE = 22;

/** This step as a picture, and the run as a film. */
export async function exhibit(screen: Screen, signal: AbortSignal): Promise<Exhibit> {
  const solved = screen.solved as Solved;
  const subjects = subjectsOf(screen, solved);
  const at = (step: number, stop: AbortSignal): Promise<Watched[]> => watch(screen.go, subjects, step, stop);
  const shown = await at(stepOf(screen), signal);
  const [first, last] = rangeOf(shown);
  const every = Math.max(1, Math.ceil((last - first) / MOST_FRAMES));
  const note = every > 1 ? text[screen.language].sampled(every) : undefined;
  const costs = subjects.some(({ traits }) => traits.weighted) ? ["costs", ...subjects[0].costs] : [];
  const name = [subjects.map(({ traits }) => traits.id).join("-vs-"), solved.x, solved.y, solved.n, ...costs].join("-");
  return {
    name: `${name}-step-${stepIn(shown)}`,
    still: stillOf(screen, shown, solved),
    sceneHeight: (width) => shown.length * Math.max(...shown.map((one) => sceneHeight(one, width))),
    film: {
      name,
      count: Math.ceil((last - first) / every) + 1,
      note,
      at: async (i, stop) => stillOf(screen, await at(Math.min(last, first + i * every), stop), solved, note),
    },
  };
}

function stillOf({ language }: Screen, watched: Watched[], solved: Solved, note?: string): Still {
  const t = text[language];
  const names = watched.map(({ traits }) => lessons[language][traits.id].name);
  const contest = contestOf(solved, watched);
  const subtitle = [questionText(contest, t), t.stepOf(stepIn(watched), lastStepOf(watched)), note]
    .filter(Boolean)
    .join(" · ");
  const sentences = watched.map((one) => sentenceFor(one, language));
  const outcomes = watched.map((one) => (hasEnded(one) ? outcomeText(one, contest, t) : ""));

  const draw: Draw = (room) => {
    const width = watched.length > 1 ? 460 : Math.min(room, 640);
    const top = watched.length > 1 ? 28 : 0;
    const height = Math.min(MOST_HEIGHT, Math.max(...watched.map((one) => sceneHeight(one, width))));
    const panes = watched.map((one, i) => {
      const style = { size: 15, anchor: "start" } as const;
      const colour = isGood(verdictOf(one, contest)) ? "add" : "danger";
      const y = top + height + 22;
      const sentence = paragraph({ x: 0, y }, sentences[i], width, LINE, style);
      const outcome = paragraph({ x: 0, y: y + sentence.height }, outcomes[i], width, LINE, { ...style, colour });
      const body = svg`<g transform="translate(${i * (width + GAP)} ${KEY_HEIGHT + 8})">
        ${top ? label({ x: 0, y: 8 }, names[i], { weight: 700, anchor: "start" }) : ""}
        <g transform="translate(0 ${top})">${drawScene(one, language, width, height).body}</g>
        ${sentence.body}${outcome.body}
      </g>`;
      return { body, words: sentence.height + (outcomes[i] ? outcome.height : 0) };
    });
    // A film's frames all have the size of one, so there is room for a longer sentence than this step's.
    const words = Math.max(2 * watched.length * LINE, ...panes.map((pane) => pane.words));
    return {
      width: watched.length * (width + GAP) - GAP,
      height: KEY_HEIGHT + 8 + top + height + 12 + words,
      body: [drawKey(language, watched), panes.map(({ body }) => body)],
    };
  };
  const said = names.map((name, i) => `${name}: ${sentences[i]} ${outcomes[i]}`.trim());
  return { title: names.join(" vs "), subtitle, alt: `${subtitle}. ${said.join(" ")}`, draw };
}
