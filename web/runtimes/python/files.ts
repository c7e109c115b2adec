import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const packaged = (name: string): Buffer => readFileSync(new URL(`../node_modules/pyodide/${name}`, import.meta.url));

export async function files(): Promise<Record<string, Uint8Array>> {
  // Starting from a snapshot takes a sixth of the time. It is private API, so the version is pinned.
  const pyodide = await loadPyodide({ _makeSnapshot: true });
  pyodide.runPython(readFileSync(new URL("snapshot.py", import.meta.url), "utf8"));
  const { info } = JSON.parse(String(packaged("pyodide-lock.json")));
  return {
    "pyodide.asm.wasm": packaged("pyodide.asm.wasm"),
    "python_stdlib.zip": packaged("python_stdlib.zip"),
    "lock.json": Buffer.from(JSON.stringify({ info, packages: {} })),
    "snapshot.bin": pyodide.makeMemorySnapshot(),
  };
}
