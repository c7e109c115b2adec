import "./build.ts";
import type { RequestListener } from "node:http";
import { join } from "node:path";
import { dist, readFolder, root } from "./project.ts";
import { fileOf, listen, send } from "./server.ts";

const site = { ...readFolder(dist), ...readFolder(join(root, "web", "examples"), "examples/") };
const handle: RequestListener = (request, response) => send(site, fileOf(request), response);
const { url } = await (process.env.PORT
  ? listen(handle, Number(process.env.PORT))
  : listen(handle, 8080).catch(() => listen(handle)));
console.log(`minops is at ${url} (Ctrl+C stops it)`);
