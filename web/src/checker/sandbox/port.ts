/** In a worker: greets the page, and hands each of its messages on. */
export function answerPage<In, Out>(listen: (send: (message: Out) => void) => (message: In) => unknown): void {
  const connect = ({ ports: [port] }: MessageEvent): void => {
    const handle = listen(port.postMessage.bind(port));
    port.onmessage = ({ data }) => handle(data);
    port.postMessage("hello");
  };
  addEventListener("message", connect, { once: true });
}
