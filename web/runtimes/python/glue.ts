// Pyodide as one classic script, which starts from the files that it is handed.

import { loadPyodide } from "pyodide";
// @ts-expect-error: the package has no types for this file
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import type { PythonRuntime } from "../../src/checker/languages/python/runtime.ts";

export const start: PythonRuntime["start"] = (files) =>
  loadPyodide({
    // Nothing is there: the worker answers each fetch from the files.
    indexURL: "https://runtime.invalid/",
    createPyodideModule,
    lockFileContents: new TextDecoder().decode(files["lock.json"]),
    _loadSnapshot: files["snapshot.bin"],
  });
