// The form in which this javac takes its library: for each file a name and its bytes, each after its length.

import type { Files } from "../../src/load/archive.ts";

export function entriesOf(sdk: Uint8Array): Files {
  const view = new DataView(sdk.buffer, sdk.byteOffset);
  const files: Files = {};
  for (let at = 0; at < sdk.length; ) {
    const nameEnd = at + 2 + view.getUint16(at);
    const end = nameEnd + 4 + view.getUint32(nameEnd);
    files[new TextDecoder().decode(sdk.subarray(at + 2, nameEnd))] = sdk.subarray(nameEnd + 4, end);
    at = end;
  }
  return files;
}

/** The names are ASCII. */
export function sdkOf(files: [string, Uint8Array][]): Uint8Array {
  const sdk = new Uint8Array(files.reduce((sum, [name, { length }]) => sum + 6 + name.length + length, 0));
  const [view, encoder] = [new DataView(sdk.buffer), new TextEncoder()];
  let at = 0;
  for (const [name, bytes] of files) {
    view.setUint16(at, name.length);
    sdk.set(encoder.encode(name), at + 2);
    view.setUint32(at + 2 + name.length, bytes.length);
    sdk.set(bytes, at + 6 + name.length);
    at += 6 + name.length + bytes.length;
  }
  return sdk;
}
