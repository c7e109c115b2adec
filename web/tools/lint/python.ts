// Ruff, from its makers' WebAssembly build, so that linting needs no Python.

import { PositionEncoding, Workspace } from "@astral-sh/ruff-wasm-nodejs";
import { COLUMNS } from "./width.ts";

const select = ["E", "F", "W", "B", "I", "ANN", "UP"];
// ANN401 forbids Any, which is all that is known of a learner's values.
const settings = { "line-length": COLUMNS, "target-version": "py314", lint: { select, ignore: ["ANN401"] } };
const ruff = new Workspace(settings, PositionEncoding.Utf16);

/** Samples, the corpus and the solutions to take away are written as learners write. */
export const isOwnPython = (path: string): boolean => /^(?!.*\/(samples|corpus|solutions)\/).*\.py$/.test(path);

export const formatted = (source: string): string => ruff.format(source);

export function pythonFaults(path: string, source: string): string[] {
  if (!isOwnPython(path)) return [];
  const faults: { code: string; message: string; start_location: { row: number } }[] = ruff.check(source);
  return [
    ...faults.map(({ code, message, start_location }) => `${path}:${start_location.row} ${code} ${message}`),
    ...(formatted(source) === source ? [] : [`${path} is not formatted: run make format`]),
  ];
}
