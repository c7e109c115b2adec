import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { dist, readFolder, root } from "../../tools/project.ts";
import { fileOf, listen, send } from "../../tools/server.ts";

export const files = { ...readFolder(dist), ...readFolder(join(root, "web", "examples"), "examples/") };
export const onDisk = (file) => pathToFileURL(join(dist, file)).href;

const servers = [];
after(() => {
  for (const server of servers) server.close().closeAllConnections();
});

/** A loopback host for the built files. `intercept` may answer a request itself by returning true. */
export async function host(site = files, intercept = () => false) {
  const requests = [];
  const { server, url } = await listen((request, response) => {
    const file = fileOf(request);
    if (file !== "favicon.ico") requests.push(file);
    if (!intercept(file, response)) send(site, file, response);
  });
  server.on("upgrade", (request, socket) => {
    requests.push(fileOf(request));
    socket.destroy();
  });
  servers.push(server);
  return { url, requests, server };
}

export const under = (prefix, site) =>
  Object.fromEntries(Object.entries(site).map(([file, content]) => [prefix + file, content]));
