import type { ReactiveControllerHost } from "lit";

export type Host = HTMLElement & ReactiveControllerHost;
export type OwnWindow = NonNullable<Document["defaultView"]>;

/** Calls `start` each time the element enters a document, which need not be ours. The signal ends when it leaves. */
export function whileConnected(host: Host, start: (signal: AbortSignal, view: OwnWindow) => void): void {
  let connection: AbortController;
  host.addController({
    hostConnected() {
      connection = new AbortController();
      const view = host.ownerDocument.defaultView;
      if (view) start(connection.signal, view);
    },
    hostDisconnected: () => connection.abort(),
  });
}

export function until<Observer extends { disconnect(): void }>(signal: AbortSignal, observer: Observer): Observer {
  signal.addEventListener("abort", () => observer.disconnect());
  return observer;
}
