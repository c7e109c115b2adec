// In the worker: the native methods of support/Watch.java.

import { PARTS } from "../../report/index.ts";
import type { Counters } from "../../sandbox/counters.ts";
import type { Recorder } from "../../sandbox/recorder.ts";
import type { Callable, JavaObject, Machine, Value } from "./jvm/interfaces.ts";
import { Showing } from "./showing.ts";

/** Of a pair or a record in a collection. */
const MOST_MEMBERS = 4;

const isObject = (value: Value): value is JavaObject => typeof value === "object" && value !== null;

export function watchers(machine: Machine, recorder: Recorder, counters: Counters): Record<string, Callable> {
  const showing = new Showing(machine);

  /** To read a view may throw, as a sublist does once its list has changed. The program must not notice. */
  function quietly(read: () => void): void {
    try {
      read();
    } catch (error) {
      machine.caught(error);
    }
  }

  function seeMembers(id: number, object: JavaObject): void {
    const inner = (value: Value, most: number): Value[] =>
      isObject(value) && Number.isNaN(showing.numberOf(value))
        ? showing.membersOf(value, most).map(([member]) => member)
        : [value];
    for (const element of inner(object, Infinity))
      for (const member of inner(element, MOST_MEMBERS).map(showing.numberOf))
        if (!Number.isNaN(member)) recorder.see(id, member, true);
  }

  return {
    minopsTick() {
      recorder.tick();
      return 0;
    },
    minopsEnter: () => recorder.enter(),
    minopsLeave: () => recorder.leave(),
    minopsStep: (line: number, unlessThere: number) => Number(recorder.step(line, !!unlessThere)),
    minopsThen: () => 1,
    minopsShow(written: JavaObject, value: Value) {
      const name = machine.strings.read(written);
      quietly(() => {
        const shown = showing.show([value, "Ljava/lang/Object;"], 0, (size) => recorder.indexes(name, size));
        if (shown) recorder.variable(name, shown);
      });
      return 1;
    },
    minopsSee(id: number, value: Value, part?: Value) {
      if (!recorder.watch) return value;
      const number = showing.numberOf(value);
      if (part !== undefined) recorder.see(id + 1, showing.numberOf(part));
      // A flag is 1 or 0 here.
      if (recorder.see(id, number) && !isObject(value)) return typeof value === "bigint" ? 0n : Number(!value);
      if (isObject(value) && Number.isNaN(number) && id % PARTS === 0) quietly(() => seeMembers(id, value));
      return value;
    },
    minopsMoves(site: number, list: JavaObject | null) {
      if (list && showing.isA(list, "java/util/RandomAccess")) counters.list(site, showing.sizeOf(list) ?? 0);
      return list;
    },
    minopsCount(site: number, value: Value) {
      const number = showing.numberOf(value);
      if (!Number.isNaN(number)) counters.value(site, number);
      else if (isObject(value)) counters.list(site, showing.sizeOf(value) ?? 0);
      return value;
    },
  };
}
