// Finds classes by name (JVM specification, 5.3).

import { nameIn } from "./descriptors.ts";
import type { Callable, Loader, Machine, Natives, Type } from "./interfaces.ts";
import { LinkedType } from "./linking.ts";
import type { ClassModel } from "./model.ts";

export class ClassLoader implements Loader {
  private readonly types = new Map<string, LinkedType>();

  /** The library has no parent. A program's loader has the library, for every name that is not in `classes`. */
  constructor(
    readonly machine: Machine,
    private readonly classes: Pick<Map<string, ClassModel>, "has" | "get">,
    private readonly natives: Natives,
    private readonly parent?: ClassLoader,
  ) {}

  /** It is read only when more than its name is needed. */
  type(name: string): LinkedType {
    let type = this.types.get(name);
    if (type) return type;
    const element = name[0] === "[" ? this.type(nameIn(name.slice(1))) : undefined;
    const isHere = element ? element.loader === this : this.classes.has(name);
    const read = (): ClassModel | undefined => this.classes.get(name);
    type = isHere || !this.parent ? new LinkedType(this, name, element, read) : this.parent.type(name);
    this.types.set(name, type);
    return type;
  }

  define(model: ClassModel): Type {
    this.types.set(model.name, new LinkedType(this, model.name, undefined, () => model));
    return this.type(model.name);
  }

  native(className: string, key: string): Callable | undefined {
    const natives = this.natives[className];
    return natives && Object.hasOwn(natives, key) ? natives[key] : undefined;
  }

  reset(): void {
    for (const type of this.types.values()) if (type.loader === this) type.reset();
  }
}
