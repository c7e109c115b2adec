/** Rejects as soon as the signal ends, whatever the work is doing. */
export function unlessEnded<T>(signal: AbortSignal, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const ended = (): void => reject(signal.reason);
    if (signal.aborted) ended();
    signal.addEventListener("abort", ended);
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", ended));
  });
}

/** Ends with the signal, or by its own `abort`. */
export function within(signal: AbortSignal | undefined): AbortController {
  const inner = new AbortController();
  if (signal?.aborted) inner.abort(signal.reason);
  signal?.addEventListener("abort", () => inner.abort(signal.reason), { signal: inner.signal });
  return inner;
}
