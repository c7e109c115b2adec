import { engine } from "../parts/resource.ts";

let installed = false;
let kept = false;

/** Whether this release would open with no network. */
export const isKept = (): boolean => kept;

/** Waits for the first answer, so that nothing competes with it. */
export function install(whenKept: () => void): void {
  if (installed) return;
  installed = true;
  Object.assign(window, { minOps: engine.value?.minOps });
  if (IS_OFFLINE_FILE || !location.protocol.startsWith("http")) return;
  const manifest = document.createElement("link");
  manifest.rel = "manifest";
  manifest.href = "manifest.webmanifest";
  document.head.append(manifest);
  // Where service workers are unavailable, the page simply needs the network.
  keep(whenKept).catch(() => {});
}

async function keep(whenKept: () => void): Promise<void> {
  const look = async (): Promise<void> => {
    kept =
      !!navigator.serviceWorker.controller &&
      !!(await caches.match(`minops-app.js?v=${BUILD_ID}`, { ignoreVary: true }));
    whenKept();
  };
  navigator.serviceWorker.addEventListener("controllerchange", look);
  await Promise.all([look(), navigator.serviceWorker.register("minops-sw.js")]);
}
