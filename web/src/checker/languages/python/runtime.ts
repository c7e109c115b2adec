import type { Files } from "../../../load/archive.ts";

/** What the script of web/runtimes/python sets as `minopsRuntime`. */
export interface PythonRuntime {
  start(files: Files): Promise<{
    FS: { mkdir(path: string): void; writeFile(path: string, text: string): void };
    runPython(code: string): unknown;
  }>;
}
