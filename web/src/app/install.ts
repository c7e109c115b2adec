import { engine } from "../parts/resource.ts";

let installed = false;

/** Waits for the first answer, so that nothing competes with it. */
export function install(): void {
  if (installed) return;
  installed = true;
  Object.assign(window, { minOps: engine.value?.minOps });
  if (IS_OFFLINE_FILE || !location.protocol.startsWith("http")) return;
  const manifest = document.createElement("link");
  manifest.rel = "manifest";
  manifest.href = "manifest.webmanifest";
  document.head.append(manifest);
  // Where service workers are unavailable, the page simply needs the network.
  (async () => navigator.serviceWorker.register("minops-sw.js"))().catch(() => {});
}
