// javac's own worker.

import { serveCompiler } from "../../sandbox/serve-compiler.ts";
import { startBuilder } from "./building.ts";
import type { JavaRuntime } from "./runtime.ts";

/** The runtime's script. */
declare function minopsGlue(): JavaRuntime;

serveCompiler((files) => startBuilder(files, minopsGlue()));
