import { createServer, type IncomingMessage, type RequestListener, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import type { Site } from "./project.ts";

const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".txt": "text/plain; charset=utf-8",
  ".webmanifest": "application/manifest+json",
};

export function fileOf(request: IncomingMessage): string {
  return (request.url ?? "/").replace(/\?.*/, "").replace(/\/$/, "/index.html").slice(1);
}

/** Serves from memory, so no address can reach any other file. */
export function send(site: Site, file: string, response: ServerResponse): void {
  if (!Object.hasOwn(site, file)) response.writeHead(404).end("Not found");
  else
    response
      .writeHead(200, { "content-type": TYPES[extname(file)] ?? "text/plain", "cache-control": "no-cache" })
      .end(site[file]);
}

/** Listens on loopback only. Port 0 takes any free one. */
export function listen(handle: RequestListener, port = 0): Promise<{ server: Server; url: string }> {
  return new Promise((resolve, reject) => {
    const server = createServer(handle).once("error", reject);
    server.listen(port, "127.0.0.1", () =>
      resolve({ server, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/` }),
    );
  });
}
