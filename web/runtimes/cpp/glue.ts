// clang as one classic script, which starts from the files that it is handed.

import { Exit, runLLVM, type Tree } from "@yowasp/clang";
import type { Clang, CppRuntime } from "../../src/checker/languages/cpp/runtime.ts";
import { COMPILE, LINK, treeOf } from "./commands.ts";

export const start: CppRuntime["start"] = async (files) => {
  const headers = treeOf(Object.entries(files).filter(([name]) => name.startsWith("minops/")));
  const run = async (args: string[], inputs: Tree): Promise<{ files?: Tree; printed: string }> => {
    const decoder = new TextDecoder();
    let printed = "";
    const print = (bytes: Uint8Array | null): void => {
      printed += decoder.decode(bytes ?? undefined, { stream: true });
    };
    try {
      const options = { stdout: print, stderr: print, decodeASCII: false, fetchProgress: () => {} };
      return { files: await runLLVM(args, inputs, options), printed };
    } catch (error) {
      if (error instanceof Exit) return { printed };
      throw error;
    }
  };
  await run(["clang", "--version"], {});

  const compile: Clang["compile"] = async (source, flags) => {
    const onlyReads = flags.includes("-fsyntax-only");
    const action = onlyReads ? [] : ["-emit-obj", "-o", "a.o"];
    const compiled = await run(
      [...COMPILE, ...flags, "-include-pch", "/minops/all.pch", "-fno-validate-pch", ...action, "a.cpp"],
      { ...headers, "a.cpp": source },
    );
    if (!compiled.files || onlyReads) return { printed: compiled.printed };
    const linked = await run([...LINK, "a.o", "-o", "a.wasm"], { "a.o": compiled.files["a.o"] });
    return { program: linked.files?.["a.wasm"] as Uint8Array | undefined, printed: compiled.printed + linked.printed };
  };
  const symbolize: Clang["symbolize"] = async (program, addresses) =>
    (await run(["symbolizer", "--obj=a.wasm", "--no-demangle", ...addresses.map(String)], { "a.wasm": program }))
      .printed;
  return { compile, symbolize };
};
