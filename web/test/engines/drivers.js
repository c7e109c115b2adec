// The least that the main flows need from a browser: open an address, and run a function there.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { launchChromium, onPath } from "../../tools/browser.ts";
import { listen } from "../../tools/server.ts";

function required(debianPackage, ...commands) {
  const path = commands.map(onPath).find(Boolean);
  if (!path) throw new Error(`No ${commands[0]} on PATH. On Debian: apt-get install ${debianPackage}`);
  return path;
}

/** Each address gets a new tab. Firefox's driver can fail to leave a page that has just begun to load a frame. */
async function driving(browser, profile = browser) {
  let page;
  return {
    version: await browser.version(),
    async open(url) {
      await page?.close();
      page = await profile.newPage();
      await page.goto(url);
    },
    run: (script) => page.evaluate(script),
    close: () => browser.close(),
  };
}

async function webKit() {
  const driverPath = required("webkit2gtk-driver", "WebKitWebDriver");
  const screen = spawn(
    required("xvfb", "Xvfb"),
    ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x900x24"],
    { stdio: ["ignore", "pipe", "ignore"] },
  );
  const DISPLAY = `:${String((await once(screen.stdout, "data"))[0]).trim()}`;
  const { server, url } = await listen(() => {});
  await new Promise((resolve) => server.close(resolve));
  const driver = spawn(driverPath, [`--port=${new URL(url).port}`], {
    env: { ...process.env, DISPLAY },
    stdio: "ignore",
  });
  const stop = () => [driver, screen].map((child) => child.kill());
  const send = async (method, path, body) => {
    const { value } = await (await fetch(url + path, { method, body: body && JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  try {
    for (let tries = 0; tries < 100 && !(await send("GET", "status").catch(() => false)); tries++) await sleep(100);
    const { sessionId, capabilities } = await send("POST", "session", {
      capabilities: { alwaysMatch: { timeouts: { script: 150_000 } } },
    });
    const session = `session/${sessionId}`;
    return {
      version: capabilities.browserVersion,
      open: (address) => send("POST", `${session}/url`, { url: address }),
      run: (script) => send("POST", `${session}/execute/sync`, { script: `return ${script}`, args: [] }),
      close: () => send("DELETE", session).finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}

export const drivers = {
  async Chromium() {
    const browser = await launchChromium();
    return driving(browser, await browser.newContext());
  },
  Firefox: async () =>
    driving(
      await puppeteer.launch({ browser: "firefox", executablePath: required("firefox-esr", "firefox-esr", "firefox") }),
    ),
  WebKit: webKit,
};
