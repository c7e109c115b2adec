// What the JDK sets up as it starts, or asks of its host: one thread, a few properties, and the locale of the US.

import { Unsupported } from "../errors.ts";
import type { JavaObject, Machine, Natives, Value } from "../interfaces.ts";
import { nothing, refusing } from "./lang.ts";

const PROPERTIES: Record<string, string | undefined> = { "line.separator": "\n", "file.separator": "/" };

const no = (): number => 0;
const none = (): null => null;

export function startUpNatives(machine: Machine): Natives {
  const made = new Map<string, JavaObject>();
  const theOnly = (name: string) => (): JavaObject => {
    if (!made.has(name)) made.set(name, machine.allocate(name));
    return made.get(name) as JavaObject;
  };
  const constant = (owner: string, name: string) => (): Value => {
    const type = machine.library.type(owner);
    type.initialise();
    return type.field(name).value;
  };
  const [thread, locale] = [theOnly("java/lang/Thread"), constant("java/util/Locale", "US")];
  const threads = refusing("java/lang/Thread");

  /** The library asks for its own switches, which are all unset. A program that asks about its host gets no guess. */
  function property(name: JavaObject, otherwise: JavaObject | null = null): JavaObject | null {
    const key = machine.strings.read(name);
    if (["os.", "user.", "java.v", "java.home"].some((start) => key.startsWith(start)))
      throw new Unsupported(`System.getProperty("${key}")`);
    return PROPERTIES[key] ? machine.strings.intern(PROPERTIES[key]) : otherwise;
  }

  return {
    "java/lang/System": {
      "<clinit>": nothing,
      getProperty: property,
      getProperties: refusing("System.getProperties"),
      setProperty: refusing("System.setProperty"),
      lineSeparator: () => machine.strings.intern("\n"),
      getSecurityManager: none,
    },
    // Its initialiser uses reflection, for serialising alone.
    "java/util/Random": { "<clinit>": nothing, "seedUniquifier()J": () => BigInt(Math.floor(Math.random() * 2 ** 48)) },
    "java/lang/Runtime": { availableProcessors: () => 1, gc: nothing },
    "java/lang/Thread": {
      "<clinit>": nothing,
      "<init>": threads,
      sleep: threads,
      getName: () => machine.strings.intern("main"),
      currentThread: thread,
      currentCarrierThread: thread,
    },
    "java/util/concurrent/ForkJoinPool": { "<clinit>": refusing("java/util/concurrent/ForkJoinPool") },
    "java/lang/ref/Reference": { "<clinit>": nothing },
    "java/security/AccessController": {
      doPrivileged: (action: JavaObject) => machine.call(action, "run()Ljava/lang/Object;"),
    },
    "jdk/internal/access/SharedSecrets": { getJavaLangAccess: theOnly("java/lang/System$2") },
    "jdk/internal/misc/VM": { "<clinit>": nothing, getSavedProperty: none, isBooted: () => 1, initLevel: () => 4 },
    "jdk/internal/misc/CDS": {
      getCDSConfigStatus: no,
      initializeFromArchive: nothing,
      // Without a seed, the order of a Set.of would change from run to run.
      getRandomSeedForDumping: () => 1n,
    },
    "jdk/internal/misc/ScopedMemoryAccess": { registerNatives: nothing },
    "jdk/internal/util/StaticProperty": {
      "<clinit>": nothing,
      javaLocaleUseOldISOCodes: () => machine.strings.make(""),
    },
    "jdk/internal/reflect/Reflection": { "<clinit>": nothing, getCallerClass: none },
    "java/nio/charset/Charset": { defaultCharset: constant("sun/nio/cs/UTF_8", "INSTANCE") },
    "java/util/Locale": { initDefault: none, getDefault: locale, setDefault: refusing("Locale.setDefault") },
    // The JDK's tables of locales are large, and left out. A Scanner starts with the signs of the US.
    "java/util/Scanner": { useLocale: (scanner: JavaObject) => scanner },
    "java/util/Formatter": Object.fromEntries(
      Object.entries({ getZero: "0", getDecimalSeparator: ".", getGroupingSeparator: "," }).map(([name, sign]) => [
        name,
        (asked: JavaObject | null) => {
          const language = asked ? machine.strings.read(machine.call(asked, "getLanguage()Ljava/lang/String;")) : "";
          if (!["", "en", "ko"].includes(language)) throw new Unsupported(`the locale ${language}`);
          return sign.charCodeAt(0);
        },
      ]),
    ),
  };
}
