import { refusal } from "./errors.ts";
import { type Go, METHODS } from "./methods.ts";
import { type GoExports, startGo } from "./runtime.ts";

/** Beyond every limit in Go, so a longer text is refused alike without being copied. */
const LONGEST_TEXT = 30_000;
/** Go copies only the rows in use, so this size costs a single call nothing. */
const MAILBOX_ROWS = 1024;
const WORD = 2 ** 32;

const clipped = (_key: string, value: unknown): unknown =>
  typeof value === "string" ? value.slice(0, LONGEST_TEXT) : value;

/** The JavaScript side of wasm/main.go. When Go ends, as it does when memory runs out, it starts again. */
export class Bridge {
  readonly go = Object.fromEntries(
    METHODS.map((name) => [name, (request = {}) => this.call(`${name} ${JSON.stringify(request, clipped)}`)]),
  ) as Record<keyof Go, unknown> as Go;

  private readonly rows = new BigInt64Array(3 * MAILBOX_ROWS);
  private readonly view = new DataView(this.rows.buffer);
  private running?: GoExports;
  private starting?: Promise<void>;

  /** Settles once Go runs. After a failure, the next call tries again. */
  start(): Promise<void> {
    const exited = (): void => {
      this.running = this.starting = undefined;
      this.start().catch(() => {});
    };
    this.starting ??= startGo(new Uint8Array(this.rows.buffer), exited).then(
      (exports) => {
        this.running = exports;
      },
      (error: unknown) => {
        this.starting = undefined;
        throw error;
      },
    );
    return this.starting;
  }

  /** Answers one row of safe, positive integers. */
  one(x: number, y: number, n: number): number {
    this.write(0, x);
    this.write(8, y);
    this.write(16, n);
    this.answerRows(1);
    return this.view.getInt32(4, true) * WORD + this.view.getUint32(0, true);
  }

  /** Fills `answers`, and returns the number of rows before the first bad one. */
  many(triples: BigInt64Array, answers: BigInt64Array): number {
    for (let start = 0; start < answers.length; start += MAILBOX_ROWS) {
      const count = Math.min(MAILBOX_ROWS, answers.length - start);
      this.rows.set(triples.subarray(3 * start, 3 * (start + count)));
      const done = this.answerRows(count);
      if (done < count) return start + done;
      answers.set(this.rows.subarray(0, count), start);
    }
    return answers.length;
  }

  // Go's functions are called with no `this`, which it would wrap and finalize on every call.
  private call(request: string): unknown {
    const call = this.running?.call;
    return unwrap(call?.(request));
  }

  private answerRows(count: number): number {
    const minOps = this.running?.minOps;
    const done = minOps?.(count);
    return typeof done === "number" ? done : (unwrap(done) as never);
  }

  /** In two halves, so that a single call makes no bigint. */
  private write(offset: number, value: number): void {
    this.view.setUint32(offset, value, true);
    this.view.setUint32(offset + 4, value / WORD, true);
  }
}

function unwrap(json: string | undefined): unknown {
  if (json === undefined) throw refusal("engine", "internal", "stopped, and is starting again: await load()");
  const { value, error } = JSON.parse(json);
  if (error) throw refusal(error.field, error.code, error.cause, error.details);
  return value;
}
