import { refusal } from "./errors.ts";
import type { Problem, Slice } from "./methods.ts";

const MAX_BATCH_ROWS = 1_000_000;
const BEYOND_ANY_LIMIT = 10n ** 19n;

/** Turns any JavaScript value into text for Go, without running code that the value carries. */
export function toText(field: string, value: unknown): string {
  if (typeof value === "string") return value;
  if (typeof value === "bigint") {
    // Printing a huge bigint is slow, and its digits do not matter.
    if (value > BEYOND_ANY_LIMIT) return String(BEYOND_ANY_LIMIT);
    return String(value < -BEYOND_ANY_LIMIT ? -BEYOND_ANY_LIMIT : value);
  }
  if (typeof value !== "number") {
    throw refusal(
      field,
      "wrong-type",
      `must be a number, a bigint or text, not ${value === null ? "null" : typeof value}`,
    );
  }
  if (!Number.isFinite(value)) throw refusal(field, "not-a-number", `is ${value}, not a finite number`);
  if (!Number.isInteger(value)) throw refusal(field, "not-whole", "is not a whole number");
  if (value > Number.MAX_SAFE_INTEGER) {
    throw refusal(
      field,
      "unsafe-number",
      "is above Number.MAX_SAFE_INTEGER and has lost digits: pass a bigint or text",
    );
  }
  return String(value);
}

export function toProblem(x: unknown, y: unknown, n: unknown): Problem {
  return { x: toText("x", x), y: toText("y", y), n: toText("n", n) };
}

export function searchOptions(options: unknown): Pick<Slice, "costs" | "budget"> {
  const { budget, costs = [1, 1, 1] } = guarded("options", "must be an object", () => {
    if (options !== undefined && (typeof options !== "object" || Array.isArray(options))) return undefined;
    const { budget, costs } = (options ?? {}) as Record<string, unknown>;
    return { budget, costs };
  });
  const three = guarded("costs", "must be an array of three", () =>
    Array.isArray(costs) && costs.length === 3 ? [costs[0], costs[1], costs[2]] : undefined,
  );
  return {
    costs: three.map((cost) => toText("costs", cost)) as Slice["costs"],
    budget: budget === undefined ? undefined : toText("budget", budget),
  };
}

export function batchRows(triples: unknown): BigInt64Array {
  const rows = guarded("triples", "must be a BigInt64Array", () =>
    // The tag, unlike instanceof, also holds for an array from another frame.
    ArrayBuffer.isView(triples) && (triples as BigInt64Array)[Symbol.toStringTag] === "BigInt64Array"
      ? new BigInt64Array(triples.buffer, triples.byteOffset, triples.byteLength / 8)
      : undefined,
  );
  if (rows.length % 3 !== 0) throw refusal("triples", "bad-length", `has ${rows.length} values, not a multiple of 3`);
  if (rows.length > 3 * MAX_BATCH_ROWS) throw refusal("triples", "too-large", `has more than ${MAX_BATCH_ROWS} rows`);
  return rows;
}

/** Getters, proxies and detached buffers can throw when they are read. */
function guarded<T>(field: string, cause: string, read: () => T | undefined): T {
  try {
    const value = read();
    if (value !== undefined) return value;
  } catch {}
  throw refusal(field, "wrong-type", cause);
}
