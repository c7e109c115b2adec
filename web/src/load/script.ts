/**
 * Runs a classic script, which unlike fetch and import() also works from disk, in a sandboxed
 * iframe and without CORS. The script hands its content over on its own element, so it needs no global.
 */
export async function runScript<Content>(url: string, nonce = ""): Promise<Partial<Content> & { loaded: boolean }> {
  const script = document.createElement("script");
  script.src = url;
  script.nonce = nonce;
  const loaded = await new Promise<boolean>((resolve) => {
    script.onload = () => resolve(true);
    script.onerror = () => resolve(false);
    document.head.append(script);
  });
  script.remove();
  return { ...(script as unknown as Partial<Content>), loaded };
}

/** The whole address of a folder, ending in a slash, or "" for what is no address. */
export function folderAt(address?: string | URL | null): string {
  const link = Object.assign(document.createElement("a"), { href: String(address).trim().replace(/\/?$/, "/") });
  return address && link.protocol !== ":" ? link.href : "";
}
