import { serve } from "../../sandbox/serve.ts";
import { withOwnNames } from "./ascii-names.ts";
import type { Classes } from "./building.ts";
import { instanceOf, solutionIn } from "./calling.ts";
import { readClass } from "./jvm/class-file.ts";
import type { Loader, Method } from "./jvm/interfaces.ts";
import { Jvm } from "./jvm/machine.ts";
import { watchers } from "./watchers.ts";

interface Code extends Classes {
  id: number;
}

/** What has been translated of the programs that ran last, the latest last. */
const loaded = new Map<string, { program: Loader; solution?: Method }>();
const MOST_LOADED = 4;
/** Large classes that a JDK has ready before any program runs, so they should not count in the first call's time. */
const STARTED_EARLY = ["java/lang/String", "java/lang/Integer", "java/lang/Math", "java/util/Arrays"];

serve<Code>((files, { print, counters, recorder }) => {
  const machine = new Jvm(files, { print }, (own) => ({ "minops/Watch": watchers(own, recorder, counters) }));

  for (const name of STARTED_EARLY) machine.library.type(name).initialise();

  function find({ id, programs, support }: Code, variant: number): Method | undefined {
    const key = `${id} ${variant}`;
    let known = loaded.get(key);
    if (!known) {
      Object.assign(files, support);
      const classes = (programs[variant] ?? []).map((bytes) => readClass(bytes, withOwnNames));
      const program = machine.load(classes);
      known = { program, solution: solutionIn(classes, program) };
    }
    loaded.delete(key);
    loaded.set(key, known);
    if (loaded.size > MOST_LOADED) loaded.delete(loaded.keys().next().value as string);
    machine.restart(known.program);
    return known.solution;
  }

  return (code, _limits, { variant = 0 }) =>
    instanceOf(
      machine,
      () => find(code, variant),
      () => {
        machine.recursion.isTraced = !!recorder.watch;
      },
    );
});
