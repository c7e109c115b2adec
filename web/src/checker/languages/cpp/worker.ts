import { ConsoleStdout, File, OpenFile, WASI, WASIProcExit } from "@bjorn3/browser_wasi_shim";
import { type Crash, ourException, type Undecided } from "../../report/index.ts";
import { type Instance, type Services, serve } from "../../sandbox/serve.ts";
import { watchers } from "./watchers.ts";

interface Code {
  id: number;
  program: Uint8Array<ArrayBuffer>;
  /** There are no exceptions here, so a throw ends the run even where the program would catch it. */
  catches: boolean;
}

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): unknown;
  call(x: number, y: number, n: number): number;
  flush(): void;
}

/** Thrown through the program by one of its checks. */
class Ended extends Error {
  constructor(readonly outcome: Crash | Undecided) {
    super();
  }
}

const SANITIZERS: [name: RegExp, message: string, error?: Crash["error"]][] = [
  [/out_of_bounds/, "array index out of bounds", "out-of-range"],
  [/add_overflow/, "signed integer overflow in an addition", "overflow"],
  [/divrem/, "division by zero"],
  [/_overflow/, "signed integer overflow"],
  [/missing_return/, "the function ended without returning a value"],
  [/type_mismatch/, "use of a null pointer"],
];

const PAST_THE_BLOCK: Crash = {
  verdict: "crash",
  message: "index out of bounds of an array from new[] or malloc",
  error: "out-of-range",
};

/** Where the code section's content starts, from which the symbolizer counts. */
function codeOffset(program: Uint8Array): number {
  for (let at = 8; ; ) {
    const id = program[at++];
    let size = 0;
    for (let shift = 0, more = true; more; shift += 7, at++) {
      size += (program[at] & 127) * 2 ** shift;
      more = program[at] > 127;
    }
    if (id === 10) return at;
    at += size;
  }
}

function instantiate(module: WebAssembly.Module, code: Code, services: Services, variant: number): Instance {
  const { counters } = services;
  let complaint = "";
  /** Set once a size has needed more than its 32 bits. On the judge it has 64. */
  let doubt: Undecided | undefined;
  const decoder = new TextDecoder();
  const stdout = new ConsoleStdout((bytes) => services.print(decoder.decode(bytes, { stream: true })));
  const stderr = new ConsoleStdout((bytes) => {
    complaint = (complaint + new TextDecoder().decode(bytes)).slice(-300);
  });
  const wasi = new WASI([], [], [new OpenFile(new File([])), stdout, stderr], { debug: false });
  const words = (address: number): Uint32Array => new Uint32Array(exports.memory.buffer, address, 4);
  const textAt = (address: number): string =>
    new TextDecoder().decode(new Uint8Array(exports.memory.buffer).subarray(address, address + 400)).split("\0")[0];
  const thrown = (message: string): Crash | Undecided =>
    code.catches
      ? { verdict: "undecided", obstacle: "exceptions" }
      : {
          verdict: "crash",
          message,
          error: /^out_of_range.*"(vector|array|deque)/.test(message) ? "out-of-range" : undefined,
        };

  const wrapped = (check: number): void => {
    const [file, line, , type] = words(check);
    if (!doubt && /unsigned long'/.test(textAt(type + 4)) && textAt(file).endsWith("solution.cpp"))
      doubt = { verdict: "undecided", obstacle: "bits", line };
  };

  const provided: Record<string, (...args: number[]) => unknown> = {
    ...watchers(services.recorder, textAt),
    __minops_variant: () => variant,
    __minops_list: (site, length) => counters.list(site, length),
    __minops_value: (site, value) => counters.value(site, value),
    __minops_failed_check(text) {
      const message = textAt(text)
        .replace(/^.*assertion .* failed: /s, "")
        .trim();
      throw new Ended({
        verdict: "crash",
        message,
        error: /out of (bounds|range)/.test(message) ? "out-of-range" : undefined,
      });
    },
    __ubsan_handle_add_overflow: wrapped,
    __ubsan_handle_mul_overflow: wrapped,
    __ubsan_handle_shift_out_of_bounds: wrapped,
    // Below zero it wraps on the judge too.
    __ubsan_handle_sub_overflow() {},
    __ubsan_handle_negate_overflow() {},
    // Scratch at the bottom of the stack will do, since the throw that follows ends the run.
    __cxa_allocate_exception: () => 64,
    __cxa_throw(_exception, type) {
      throw new Ended(thrown(`${textAt(words(type)[1]).replace(/^St\d+/, "")} was thrown`));
    },
  };
  const sanitizer = (name: string) => (location: number) => {
    const [, message, error] = SANITIZERS.find(([sign]) => sign.test(name)) ?? [];
    if (name.startsWith("__asan_report")) throw new Ended(PAST_THE_BLOCK);
    if (!name.startsWith("__ubsan")) throw new Ended({ verdict: "undecided", obstacle: "module", message: name });
    const [file, line] = words(location);
    throw new Ended({
      verdict: "crash",
      message,
      error,
      gaveNothing: name.includes("missing_return"),
      line: textAt(file).endsWith("solution.cpp") ? line : undefined,
    });
  };
  const env = new Proxy(provided, { get: (_, name: string) => provided[name] ?? sanitizer(name) });

  function failure(error: unknown): Crash | Undecided {
    const offset = codeOffset(code.program);
    const frames = Array.from(String((error as Error).stack).matchAll(/wasm-function\[\d+\]:0x([\da-f]+)/g));
    const addresses = frames.slice(0, 12).map((match) => Number.parseInt(match[1], 16) - offset);
    const outcome = outcomeOf(error);
    return outcome.verdict === "crash" ? (doubt ?? { ...outcome, addresses }) : outcome;
  }

  function outcomeOf(error: unknown): Crash | Undecided {
    if (error instanceof Ended) return error.outcome;
    if (error instanceof WASIProcExit) return { verdict: "crash", message: `exit(${error.code}) was called` };
    if (!(error instanceof WebAssembly.RuntimeError)) return ourException(error);
    if (/bad_alloc/.test(complaint))
      return { verdict: "crash", error: "memory", message: "std::bad_alloc: it asked for over 1 GB" };
    if (/-fno-exceptions/.test(complaint)) return thrown(complaint.replace(/ in -fno-exceptions.*/s, ""));
    return { verdict: "crash", message: complaint.trim() || error.message };
  }

  const exports = new WebAssembly.Instance(module, { env, wasi_snapshot_preview1: wasi.wasiImport })
    .exports as unknown as Exports;
  try {
    wasi.initialize({ exports });
  } catch (error) {
    return failure(error);
  }
  return (x, y, n) => {
    try {
      const got = exports.call(x, y, n);
      exports.flush();
      return { got, gotText: String(got), doubt };
    } catch (error) {
      const outcome = failure(error);
      // What it printed last shows whether it took printing for returning.
      if (outcome.verdict === "crash" && outcome.gaveNothing) exports.flush();
      return outcome;
    }
  };
}

let compiled: { id: number; module: WebAssembly.Module };

/** This can take WebKit seconds, just after clang has run. */
function compileModule({ id, program }: Code): void {
  if (compiled?.id !== id) compiled = { id, module: new WebAssembly.Module(program) };
}

serve<Code>((_files, services) => {
  Error.stackTraceLimit = 20;
  return (code, _limits, { variant = 0 }) => instantiate(compiled.module, code, services, variant);
}, compileModule);
