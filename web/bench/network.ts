import type { Page } from "playwright-core";

export async function throttle(page: Page, megabits: number, latency: number): Promise<void> {
  const bytes = (megabits * 1e6) / 8;
  const network = await page.context().newCDPSession(page);
  await network.send("Network.enable");
  const conditions = { offline: false, latency, downloadThroughput: bytes, uploadThroughput: bytes };
  await network.send("Network.emulateNetworkConditions", conditions);
}
