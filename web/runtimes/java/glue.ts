// javac as one classic script, which starts from the files that it is handed.

import { gzipSync } from "fflate";
// @ts-expect-error: files.ts takes it out of the package's archive
import { load } from "javac-loader";
import type { Complaint, JavaRuntime } from "../../src/checker/languages/java/runtime.ts";
import { sdkOf } from "./sdk.ts";

/** As much of teavm-javac's interface as is used. */
interface TeavmCompiler {
  setSdk(gzipped: Int8Array): void;
  onDiagnostic(
    listener: (said: { severity: string; fileName: string; lineNumber: number; message: string }) => void,
  ): void;
  clearSourceFiles(): void;
  clearOutputFiles(): void;
  addSourceFile(name: string, source: string): void;
  compile(): boolean;
  listOutputFiles(): string[];
  getOutputFile(name: string): Int8Array;
}

/** No source can name an anonymous class, or most of what is outside java.*, and each file takes time to hand over. */
const isVisible = (name: string): boolean =>
  /^(java\/|jdk\/internal\/javac\/|module-info)/.test(name) && !/\$\d/.test(name);

/**
 * With an empty section of a random name at its end. Chromium shares one module among instances of the same bytes,
 * and after a few instances of this one it took over 1 GB for some seconds.
 */
function unique(wasm: Uint8Array): Uint8Array {
  const name = new TextEncoder().encode(String(Math.random()));
  const section = [0, name.length + 1, name.length, ...name];
  const marked = new Uint8Array(wasm.length + section.length);
  marked.set(wasm);
  marked.set(section, wasm.length);
  return marked;
}

export const start: JavaRuntime["start"] = async (files) => {
  const loading = load(unique(files["compiler.wasm"]));
  const sdk = gzipSync(sdkOf(Object.entries(files).filter(([name]) => isVisible(name))), { level: 0 });
  const compiler: TeavmCompiler = (await loading).exports.createCompiler();
  compiler.setSdk(new Int8Array(sdk.buffer, sdk.byteOffset, sdk.length));
  let errors: Complaint[] = [];
  compiler.onDiagnostic(({ severity, fileName, lineNumber, message }) => {
    if (severity === "error") errors.push({ file: fileName, line: lineNumber, message });
  });
  return (sources) => {
    errors = [];
    compiler.clearSourceFiles();
    compiler.clearOutputFiles();
    for (const [name, source] of Object.entries(sources)) compiler.addSourceFile(name, source);
    const names = compiler.compile() ? compiler.listOutputFiles() : [];
    return {
      errors,
      classes: Object.fromEntries(names.map((name) => [name, new Uint8Array(compiler.getOutputFile(name))])),
    };
  };
};
