// What a watched call leaves behind. A worker writes it, and `trace/` reads it.

/** A variable at one moment. */
export interface Shown {
  /** In its language's own notation. */
  text: string;
  /** A container's elements, or some of them, each with its index or key if it has one. */
  cells?: { key?: string; text: string }[];
  /** How many elements it has in all. */
  size?: number;
}

/** The moment before a line runs. */
export interface Step {
  line: number;
  /** 1 in `solution`. */
  depth: number;
  /** It is the first of a call. */
  enters: boolean;
  /** It is the last of a call that crashed, and the steps before it are left out. */
  isAfterGap?: boolean;
  variables: [name: string, value: Shown][];
}

/** An expression's id is its site's number times this, plus the number of its part. Part 0 is the whole. */
export const PARTS = 16;

/** The value of a watched expression. True and false are 1 and 0. */
export interface Sighting {
  site: number;
  /** NaN for what is no number. */
  value: number;
  /** The values of its parts from 1, as far as they were evaluated. */
  parts: (number | undefined)[];
  /** The value is one of many in a collection. */
  isMember: boolean;
  /** The index of the step in which it was seen. Absent once steps are no longer kept. */
  step?: number;
  /** Which evaluation of its site it is, from 1. */
  turn: number;
}

export const MOST_STEPS = 5000;

export interface Recording {
  steps: Step[];
  /** No step is missing at the end. */
  complete: boolean;
  sightings: Sighting[];
  /** No sighting of one of the watch's `values` is missing. */
  sawAll: boolean;
  /** How many steps the call took, if the last was not kept. */
  stepsTaken?: number;
  /** That last step, where the watch or the runtime has caught it. */
  last?: Step;
  /** The latest index into a table. */
  index?: Pick<Sighting, "site" | "value">;
}

/** From one turn of a site to another, its condition comes out the other way, or its number is 0. */
export interface Flip {
  site: number;
  turns: [first: number, last: number];
}

/** What to record. */
export interface Watch {
  /** The name of the table, by the number of each site that is an index. */
  tables: Record<number, string>;
  /** The sites that count even after the last step, where they have one of the `values`. */
  lasting: number[];
  values: number[];
  /** The first and last line of each loop that only fills a table. */
  fillers: [number, number][];
  /** End the call at the last step that is kept. */
  halts?: boolean;
  /** Leave out the variables. */
  isBrief?: boolean;
  /** For the last call of the batch. */
  flip?: Flip;
  /** After this many steps, one that is not kept becomes the recording's `last`. */
  lastAfter?: number;
}
