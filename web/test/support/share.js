import { buildSite } from "../../tools/site/site.ts";
import { open, site } from "./browser.js";
import { files, host } from "./site.js";

export const PUBLIC = "https://minops.test/app/";
export const offered = (page) => page.locator(".share textarea").inputValue();

/** Answers the public address from memory: no request leaves the browser. */
export const published = (page) =>
  page.context().route(`${PUBLIC}**`, (route) => {
    const file = new URL(route.request().url()).pathname.replace("/app/", "") || "index.html";
    return route.fulfill({
      body: files[file] ?? "",
      contentType: file.endsWith(".html") ? "text/html" : "text/javascript",
    });
  });

/** The build under test has a public address when it is about to be published. */
export const LOCAL = process.env.MINOPS_PUBLIC_URL ? (await host(await buildSite(""))).url : site.url;

export async function sharing(address, options) {
  const page = await open(address, { before: published, ...options });
  await page.locator(".share-toggle").click();
  await page.locator(".share summary").click();
  return page;
}
