import type { Files } from "../../../load/archive.ts";

/** An error, in javac's words. */
export interface Complaint {
  file: string;
  /** Not positive where it has no line. */
  line: number;
  message: string;
}

/** Compiles sources, by their paths. There are classes only if there is no error. After a throw it is of no use. */
export type Javac = (sources: Record<string, string>) => { classes: Files; errors: Complaint[] };

/** What the script of web/runtimes/java sets as `minopsRuntime`. */
export interface JavaRuntime {
  start(files: Files): Promise<Javac>;
}
