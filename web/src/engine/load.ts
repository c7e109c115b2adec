import type { Engine } from "../../types/minops.js";
import { createEngine } from "../engine/api.ts";
import { Bridge } from "../engine/bridge.ts";

const bridge = new Bridge();
const engine = createEngine(bridge);

export async function load(): Promise<Engine> {
  await bridge.start();
  return engine;
}
