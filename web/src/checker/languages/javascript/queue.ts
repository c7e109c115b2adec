/** In the worker: stands for an array that queues.ts has found to be only a queue. */
export class Queue {
  private head = 0;

  constructor(private items: unknown[]) {}

  get length(): number {
    return this.items.length - this.head;
  }

  push(...items: unknown[]): number {
    return this.items.push(...items) - this.head;
  }

  shift(): unknown {
    if (this.length === 0) return undefined;
    const item = this.items[this.head++];
    // What has been taken must not fill the memory.
    if (this.head > 1024 && this.head > this.length) [this.items, this.head] = [this.items.slice(this.head), 0];
    return item;
  }
}
