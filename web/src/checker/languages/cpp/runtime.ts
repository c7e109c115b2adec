import type { Files } from "../../../load/archive.ts";

/** Beyond the usual ones. Without `link`, the source is only read, and there is no program. */
export interface Flags {
  compile: string[];
  link?: string[];
}

export interface Clang {
  compile(source: string, flags: Flags): Promise<{ program?: Uint8Array; printed: string }>;
  /** The functions and source lines at those offsets in the program's code, as llvm-symbolizer prints them. */
  symbolize(program: Uint8Array, addresses: number[]): Promise<string>;
}

/** What the script of web/runtimes/cpp sets as `minopsRuntime`. */
export interface CppRuntime {
  start(files: Files): Promise<Clang>;
}
