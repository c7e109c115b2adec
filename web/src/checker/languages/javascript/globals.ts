/** The globals of Node 24 that a solution might use. node.ts supplies the ones that a worker lacks. */
const IN_NODE = new Set(
  `AbortController AbortSignal AggregateError Array ArrayBuffer AsyncDisposableStack Atomics BigInt BigInt64Array
  BigUint64Array Blob Boolean CustomEvent DataView Date DisposableStack DOMException Error EvalError Event EventTarget
  FinalizationRegistry Float16Array Float32Array Float64Array Function Infinity Int16Array Int32Array Int8Array Intl
  Iterator JSON Map Math NaN Number Object Promise Proxy RangeError ReferenceError Reflect RegExp Set SharedArrayBuffer
  String SuppressedError Symbol SyntaxError TextDecoder TextEncoder TypeError Uint16Array Uint32Array Uint8Array
  Uint8ClampedArray URIError URL URLSearchParams WeakMap WeakRef WeakSet WebAssembly WebSocket atob btoa clearInterval
  clearTimeout console crypto decodeURI decodeURIComponent encodeURI encodeURIComponent escape eval fetch globalThis
  isFinite isNaN navigator parseFloat parseInt performance queueMicrotask setInterval setTimeout structuredClone
  undefined unescape`.split(/\s+/),
);

/**
 * A worker has globals such as `location`, `name` and `close`, which ignore or change what is assigned to them. In Node
 * such a name is free for an undeclared variable, and an error to read before that.
 */
export function removeWorkerGlobals(): void {
  for (let owner = globalThis; owner !== Object.prototype; owner = Object.getPrototypeOf(owner))
    for (const name of Object.getOwnPropertyNames(owner)) if (!IN_NODE.has(name)) Reflect.deleteProperty(owner, name);
}
