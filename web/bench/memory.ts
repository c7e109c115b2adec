/** Call before loading the engine. The result gives the size of its memory in MB. */
export function watchWasmMemory(): () => number {
  const memories: WebAssembly.Memory[] = [];
  const { instantiate } = WebAssembly;
  const watching = async (bytes: BufferSource, imports?: WebAssembly.Imports): Promise<unknown> => {
    const result = await instantiate(bytes, imports);
    if (result.instance?.exports.mem) memories.push(result.instance.exports.mem as WebAssembly.Memory);
    return result;
  };
  Object.assign(WebAssembly, { instantiate: watching });
  return () => {
    if (memories.length !== 1) throw new Error(`${memories.length} engines are running`);
    return memories[0].buffer.byteLength / 2 ** 20;
  };
}
