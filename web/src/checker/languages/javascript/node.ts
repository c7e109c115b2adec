// As much of Node as right solutions use along the way.

/** Checked code used something of Node's that is not here. */
export class Missing extends Error {}

/** Takes any use while the program loads, as its own input and tests need. During a call, it is missing. */
function standIn(name: string, calling: () => boolean): unknown {
  const use = (): unknown => {
    if (calling()) throw new Missing(name);
    return proxy;
  };
  const proxy: unknown = new Proxy(Object.bind(null), {
    apply: use,
    construct: () => use() as object,
    get(_, key) {
      use();
      if (key === Symbol.toPrimitive) return () => "";
      return key === Symbol.iterator ? () => [proxy, proxy, proxy].values() : proxy;
    },
  });
  return proxy;
}

function assertModule(): unknown {
  const holds = (condition: unknown, message: unknown = "An assertion failed"): void => {
    if (!condition) throw Object.assign(new Error(String(message)), { name: "AssertionError" });
  };
  const alike = (a: unknown, b: unknown): boolean => Object.is(a, b) || JSON.stringify(a) === JSON.stringify(b);
  const comparing = (equal: boolean) => (a: unknown, b: unknown, message?: unknown) =>
    holds(alike(a, b) === equal, message);
  const [equal, notEqual] = [comparing(true), comparing(false)];
  const assert = Object.assign(holds, {
    ok: holds,
    equal,
    strictEqual: equal,
    deepEqual: equal,
    deepStrictEqual: equal,
    notEqual,
    notStrictEqual: notEqual,
  });
  return Object.assign(assert, { strict: assert });
}

export function nodeGlobals(write: (text: string) => unknown, calling: () => boolean): Record<string, unknown> {
  const stream = { write: (text: unknown) => write(String(text)) !== undefined };
  const nanoseconds = (): bigint => BigInt(Math.round(1e6 * performance.now()));
  const known: Record<string | symbol, unknown> = {
    stdout: stream,
    stderr: stream,
    argv: [],
    env: {},
    hrtime: Object.assign(() => [0, Number(nanoseconds())], { bigint: nanoseconds }),
    memoryUsage: () => ({ rss: 0, heapTotal: 0, heapUsed: 0 }),
  };
  const process = new Proxy(known, { get: (_, key) => known[key] ?? standIn(`process.${String(key)}`, calling) });
  const modules: Record<string, unknown> = { assert: assertModule(), process, console, perf_hooks: { performance } };
  const require = (name: string): unknown => {
    const plain = String(name).replace(/^node:|\/strict$/g, "");
    return Object.hasOwn(modules, plain) ? modules[plain] : standIn(name, calling);
  };
  const module = { exports: {} };
  // A solution may keep its visited values in a buffer.
  const alloc = (size: number, value = 0): Uint8Array => new Uint8Array(size).fill(value);
  const Buffer = new Proxy(
    {},
    { get: (_, key) => (key === "alloc" ? alloc : standIn(`Buffer.${String(key)}`, calling)) },
  );
  const setImmediate = standIn("setImmediate", calling);
  const [__dirname, __filename] = ["/", "/solution.js"];
  return {
    module,
    exports: module.exports,
    require,
    process,
    global: globalThis,
    Buffer,
    setImmediate,
    __dirname,
    __filename,
  };
}
