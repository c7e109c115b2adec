import type { Engine } from "../../types/minops.js";
import { createEngine } from "./api.ts";
import { Bridge } from "./bridge.ts";

const bridge = new Bridge();
const engine = createEngine(bridge);

export async function load(): Promise<Engine> {
  await bridge.start();
  return engine;
}
