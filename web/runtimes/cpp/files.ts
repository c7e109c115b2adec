import { readFileSync } from "node:fs";
import { runLLVM } from "@yowasp/clang";
import { COMPILE, treeOf } from "./commands.ts";
import { quickerWrites } from "./patch.ts";

export const plugins = [quickerWrites];

const PACKAGED = ["llvm.core.wasm", "llvm.core2.wasm", "llvm.core3.wasm", "llvm.core4.wasm", "llvm-resources.tar"];
const HEADERS = ["bits/stdc++.h", "__assertion_handler", "unchecked.txt"];

const read = (path: string): Buffer => readFileSync(new URL(path, import.meta.url));

export async function files(): Promise<Record<string, Uint8Array>> {
  const headers = HEADERS.map((name): [string, Buffer] => [`minops/${name}`, read(`include/${name}`)]);
  // It is shipped too, since clang opens a precompiled header's source to word an error inside a template.
  headers.push(["minops/all.h", Buffer.from("#include <bits/stdc++.h>\n")]);
  const built = await runLLVM(
    [...COMPILE, "-emit-pch", "-fpch-instantiate-templates", "-fno-pch-timestamp", "-o", "all.pch", "/minops/all.h"],
    treeOf(headers),
    { fetchProgress: () => {} },
  );
  return Object.fromEntries([
    ...PACKAGED.map((name) => [name, read(`../node_modules/@yowasp/clang/gen/${name}`)]),
    ...headers,
    ["minops/all.pch", built?.["all.pch"]],
  ]);
}
