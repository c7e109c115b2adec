// A script for a page, by which a test leaves out the part of a check that it is not about. The built files stay as
// they are. It follows `window.rigging`:
//
// - isHurried: a call gets a quarter of its limit.
// - hurriesVerdict: the same, until the explanation starts.
// - endsAtVerdict: the explanation ends at its first run. A cause that needs no run is named before that.

export function rig(rigging) {
  if (window !== top) return;
  window.rigging = rigging;
  const now = performance.now.bind(performance);
  let [speed, since, gained] = [1, 0, 0];
  performance.now = () => now() + gained + (now() - since) * (speed - 1);
  const setSpeed = (next) => {
    gained += (now() - since) * (speed - 1);
    [speed, since] = [next, now()];
  };

  const { postMessage } = MessagePort.prototype;
  MessagePort.prototype.postMessage = function (message, ...rest) {
    const { rigging } = window;
    const { watch, keepGoing, limitShare } = message?.batch ?? {};
    if (watch || keepGoing) rigging.hurriesVerdict = false;
    if ((watch || keepGoing) && rigging.endsAtVerdict) throw new DOMException("skipped", "AbortError");
    // The reference solution and the device's pace are timed truly.
    if (message === 0 || limitShare === Infinity) setSpeed(1);
    else if (message?.batch) setSpeed(rigging.isHurried || rigging.hurriesVerdict ? 4 : 1);
    postMessage.call(this, message, ...rest);
  };

  // Only the clock's worker answers with a number: its laps.
  const { set } = Object.getOwnPropertyDescriptor(MessagePort.prototype, "onmessage");
  Object.defineProperty(MessagePort.prototype, "onmessage", {
    set(listener) {
      const hear = (event) => listener(typeof event.data === "number" ? { data: event.data * speed } : event);
      set.call(this, listener && hear);
    },
  });
}
