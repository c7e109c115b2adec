import type { Files } from "../../../load/archive.ts";

export interface Clang {
  /** The flags add to the usual ones. With -fsyntax-only there is no program. */
  compile(source: string, flags: string[]): Promise<{ program?: Uint8Array; printed: string }>;
  /** The functions and source lines at those offsets in the program's code, as llvm-symbolizer prints them. */
  symbolize(program: Uint8Array, addresses: number[]): Promise<string>;
}

/** What the script of web/runtimes/cpp sets as `minopsRuntime`. */
export interface CppRuntime {
  start(files: Files): Promise<Clang>;
}
