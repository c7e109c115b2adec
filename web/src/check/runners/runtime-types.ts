// What the script of each runtime in web/runtimes sets as `minopsRuntime`.

import type { Files } from "../../load/archive.ts";

export interface PythonRuntime {
  start(files: Files): Promise<{ runPython(code: string): unknown }>;
}

export interface Clang {
  compile(source: string): Promise<{ program?: Uint8Array; errors: string }>;
  /** The functions and source lines at those offsets in the program's code, as llvm-symbolizer prints them. */
  symbolize(program: Uint8Array, addresses: number[]): Promise<string>;
}

export interface CppRuntime {
  start(files: Files): Promise<Clang>;
}
