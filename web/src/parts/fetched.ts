import type { Engine } from "../../types/minops.js";
import type { Part, PartName } from "../ui/screen.ts";

/** What each script that loads on demand exports, by its name. */
export type Fetched = Record<PartName, Part> & { engine: { load(): Promise<Engine> } };
