// clang's own worker. It never runs what it compiles, so a time-out spares it.

import { unpack } from "../../../load/archive.ts";
import { answerPage } from "../../sandbox/port.ts";
import { answerFetchFrom } from "../../sandbox/serve.ts";
import type { Clang, CppRuntime } from "./runtime.ts";

/** The runtime's script, which takes hold of `fetch` as it runs. */
declare function minopsGlue(): CppRuntime;

export type CompilerRequest =
  ["start", ArrayBuffer] | ["compile", string, string[]] | ["symbolize", Uint8Array, number[]];

let clang: Clang;

async function answer(request: CompilerRequest): Promise<unknown> {
  if (request[0] === "compile") return clang.compile(request[1], request[2]);
  if (request[0] === "symbolize") return clang.symbolize(request[1], request[2]);
  const files = unpack(request[1]);
  answerFetchFrom(files);
  clang = await minopsGlue().start(files);
  return undefined;
}

answerPage<CompilerRequest, { value?: unknown; error?: string }>(
  (send) => (request) =>
    answer(request).then(
      (value) => send({ value }),
      (error: unknown) => send({ error: String(error) }),
    ),
);
