// clang's own worker.

import { answerFetchFrom } from "../../sandbox/serve.ts";
import { serveCompiler } from "../../sandbox/serve-compiler.ts";
import type { CppRuntime } from "./runtime.ts";

/** The runtime's script, which takes hold of `fetch` as it runs. */
declare function minopsGlue(): CppRuntime;

serveCompiler((files) => {
  answerFetchFrom(files);
  return minopsGlue().start(files);
});
