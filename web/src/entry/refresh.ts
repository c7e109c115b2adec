// Runs at the top of every part. A part that an older script asks for renews the browser's copy of that
// script, which a reload alone would not, so one reload mends the page. The older script need not know of this.

const askedFor = new URL((document.currentScript as HTMLScriptElement).src).searchParams.get("v");

if (askedFor !== BUILD_ID) {
  const loaders = [
    ...performance.getEntriesByType("resource").map(({ name }) => name),
    ...[...document.scripts].map(({ src }) => src),
  ].filter((url) => /\/minops-(element|app)\.js(\?|$)/.test(url));
  // Our own page names the release of its script, and a host's reload does not renew an iframe.
  if (loaders.some((url) => url.includes("/minops-app.js"))) loaders.push(location.href);
  for (const url of new Set(loaders))
    fetch(url, { cache: "reload", mode: "no-cors", credentials: "include" })
      .then((response) => response.blob())
      .catch(() => {});
}

export {};
