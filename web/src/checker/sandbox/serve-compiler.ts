// A compiler's side of compiler.ts.

import { type Files, unpack } from "../../load/archive.ts";
import { answerPage } from "./port.ts";
import type { CompilerReply, CompilerRequest } from "./protocol.ts";

/** `start` gets the runtime's files, and returns the methods that the page may call. */
export function serveCompiler(start: (files: Files) => Promise<object>): void {
  let methods: object;
  async function answer(request: CompilerRequest): Promise<unknown> {
    if ("name" in request) return Reflect.get(methods, request.name)(...request.args);
    methods = await start(unpack(request.archive));
    return undefined;
  }
  answerPage<CompilerRequest, CompilerReply>(
    (send) => (request) =>
      answer(request).then(
        (value) => send({ value }),
        (error: unknown) => send({ error: String(error) }),
      ),
  );
}
