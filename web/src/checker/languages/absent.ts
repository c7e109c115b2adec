// The offline file has no runtimes. Its build puts this in the place of each toolchain that needs one.

import { RuntimeMissing } from "../../load/runtime.ts";
import type { Toolchain } from "./language.ts";

export const toolchain: Toolchain = {
  version: () => "",
  callLimitMs: 0,
  shrinkingBudget: 0,
  isLoaded: () => false,
  open: () => Promise.reject(new RuntimeMissing("runtimes/")),
};
