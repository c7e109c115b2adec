import { refusal } from "./errors.ts";
import { startGo } from "./go.ts";
import type { Call } from "./types.ts";

/** The JavaScript side of wasm/main.go. */
export interface Bridge {
  call: Call;
  /** Answers one row of safe, positive integers. */
  one(x: number, y: number, n: number): number;
  /** Fills `answers`, and returns the number of rows before the first bad one. */
  many(triples: BigInt64Array, answers: BigInt64Array): number;
}

const SEPARATOR = "\x1f";
/** Beyond every limit in Go, so a longer text is refused alike without being copied. */
const LONGEST_TEXT = 30_000;
/** Go copies only the rows in use, so this size costs a single call nothing. */
const MAILBOX_ROWS = 1024;
const WORD = 2 ** 32;

export async function openBridge(): Promise<Bridge> {
  const rows = new BigInt64Array(3 * MAILBOX_ROWS);
  const view = new DataView(rows.buffer);
  // Called with no `this`, which Go would wrap and finalize on every call.
  const { call, minOps } = await startGo(new Uint8Array(rows.buffer));

  const unwrap = (json: string): never => {
    const { value, error } = JSON.parse(json);
    if (error) throw refusal(error.field, error.code, error.cause, error.details);
    return value as never;
  };
  const answerRows = (count: number): number => {
    const done: number | string = minOps(count);
    return typeof done === "number" ? done : unwrap(done);
  };
  // Two halves, so that a single call makes no bigint.
  const write = (offset: number, value: number): void => {
    view.setUint32(offset, value, true);
    view.setUint32(offset + 4, value / WORD, true);
  };

  return {
    call(method, ...args) {
      const texts = args.map((arg) => String(arg).slice(0, LONGEST_TEXT).replaceAll(SEPARATOR, "\ufffd"));
      return unwrap(call([method, ...texts].join(SEPARATOR)));
    },
    one(x, y, n) {
      write(0, x);
      write(8, y);
      write(16, n);
      answerRows(1);
      return view.getInt32(4, true) * WORD + view.getUint32(0, true);
    },
    many(triples, answers) {
      for (let start = 0; start < answers.length; start += MAILBOX_ROWS) {
        const count = Math.min(MAILBOX_ROWS, answers.length - start);
        rows.set(triples.subarray(3 * start, 3 * (start + count)));
        const done = answerRows(count);
        if (done < count) return start + done;
        answers.set(rows.subarray(0, count), start);
      }
      return answers.length;
    },
  };
}
