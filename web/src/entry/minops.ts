import type { Engine } from "../../types/minops.js";
import { createEngine } from "../engine/api.ts";
import { openBridge } from "../engine/bridge.ts";

let engine: Promise<Engine> | undefined;

export function load(): Promise<Engine> {
  engine ??= openBridge().then(createEngine, (error: unknown) => {
    engine = undefined;
    throw error;
  });
  return engine;
}
