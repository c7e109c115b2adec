// Installs Chromium if the machine has none. It runs before the tests, because they start side by side and a package
// manager takes one caller at a time.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { findChromium, HEADLESS_SHELL, onPath } from "./browser.ts";
import { root } from "./project.ts";

const commands =
  process.getuid?.() === 0 && onPath("apt-get")
    ? [
        ["apt-get", "update"],
        ["apt-get", "install", "-y", "chromium", HEADLESS_SHELL, "fonts-noto-cjk"],
      ]
    : [[process.execPath, join(root, "node_modules", "playwright-core", "cli.js"), "install", "chromium"]];

if (!findChromium()) {
  try {
    for (const [command, ...args] of commands) execFileSync(command, args, { stdio: "inherit" });
  } catch (cause) {
    const advice = "Set MINOPS_BROWSER, or run: npx playwright-core install --with-deps chromium";
    throw new Error(`Chromium could not be installed. ${advice}`, { cause });
  }
}
