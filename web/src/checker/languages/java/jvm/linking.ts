// Links and initialises a class, and finds its fields and methods (JVM specification, 5.4 and 5.5).

import { descriptorOf, isPrimitive, zeroOf } from "./descriptors.ts";
import { Unsupported } from "./errors.ts";
import type { Field, JavaObject, Loader, Method, Type } from "./interfaces.ts";
import { LazyMethod } from "./method.ts";
import { ACCESS, type ClassModel, type Member } from "./model.ts";

interface Linked {
  model: ClassModel;
  parent?: LinkedType;
  /** Itself first, then its classes before its interfaces. */
  supertypes: Set<LinkedType>;
  fields: Map<string, Field>;
  methods: Map<string, Method>;
}

const ARRAY = { superName: "java/lang/Object", interfaces: ["java/lang/Cloneable", "java/io/Serializable"] };
const packageOf = ({ name }: Type): string => name.slice(0, name.lastIndexOf("/") + 1);

export class LinkedType implements Type {
  isReady = false;
  isSettled = false;
  readonly isOwn: boolean;
  private hasFailed = false;
  private parts: Linked | undefined = undefined;
  private maker: (new () => JavaObject) | undefined = undefined;
  private reflection: JavaObject | undefined = undefined;

  constructor(
    readonly loader: Loader,
    readonly name: string,
    readonly element: Type | undefined,
    private readonly read: () => ClassModel | undefined,
  ) {
    this.isOwn = loader !== loader.machine.library;
  }

  get isPrimitive(): boolean {
    return isPrimitive(descriptorOf(this.name));
  }

  get model(): ClassModel {
    return this.linked.model;
  }

  get parent(): Type | undefined {
    return this.linked.parent;
  }

  get isInterface(): boolean {
    return (this.model.access & ACCESS.interface) !== 0;
  }

  get instanceFields(): Field[] {
    const own = [...this.linked.fields.values()].filter(({ access }) => !(access & ACCESS.static));
    return [...(this.parent?.instanceFields ?? []), ...own];
  }

  /** It sets every field, so that an object never changes its shape. */
  get Instance(): new () => JavaObject {
    if (this.maker) return this.maker;
    const zeros = this.instanceFields.map(
      ({ key, descriptor }) => `this[${JSON.stringify(key)}]=${zeroOf(descriptor)}${descriptor === "J" ? "n" : ""};`,
    );
    const maker = new Function(`return(function(){${zeros.join("")}})`)();
    maker.prototype = Object.assign(Object.create(this.loader.machine.everyObject), { type: this });
    this.maker = maker;
    return maker;
  }

  get mirror(): JavaObject {
    this.reflection ??= Object.assign(this.loader.machine.allocate("java/lang/Class"), {
      represents: this,
      $componentType: this.element?.mirror ?? null,
    });
    return this.reflection;
  }

  isA(other: Type): boolean {
    if (this.element && other.element) return this.element.isA(other.element);
    return this.linked.supertypes.has(other as LinkedType);
  }

  field(name: string): Field {
    const field = this.findField(name);
    if (!field) throw new Unsupported(`${this.name}.${name}`);
    return field;
  }

  method(name: string, descriptor: string): Method {
    const key = name + descriptor;
    const method =
      this.select(key, true) ?? [...this.linked.methods.values()].find((one) => one.takesAnything && one.name === name);
    if (!method) throw new Unsupported(`${this.name}.${name}`);
    return method;
  }

  /** A class's method, or else the default one that no other overrides. */
  select(key: string, isAnyMethod = false): Method | undefined {
    let best: Method | undefined;
    for (const type of this.linked.supertypes) {
      const method = type.linked.methods.get(key);
      const isHidden =
        method &&
        method.access & (ACCESS.private | ACCESS.static) &&
        (!isAnyMethod || (type !== this && type.isInterface));
      if (!method || isHidden) continue;
      if (!type.isInterface) return method;
      const isBetter = best && !best.owner.isA(type) && (type.isA(best.owner) || best.access & ACCESS.abstract);
      if (!best || isBetter) best = method;
    }
    return best;
  }

  initialise(): void {
    if (this.isReady) return;
    const { machine } = this.loader;
    if (this.hasFailed) machine.raise("java/lang/NoClassDefFoundError", `Could not initialize class ${this.name}`);
    const { fields, methods, supertypes } = this.linked;
    this.isReady = true;
    try {
      for (const field of fields.values())
        if (field.constant && field.access & ACCESS.static) field.value = machine.valueOf(field.constant());
      const earlier = this.isInterface
        ? []
        : [...supertypes].filter((type) => type === this.parent || type.hasDefaults);
      for (const type of earlier) type.initialise();
      methods.get("<clinit>()V")?.run();
      this.isSettled = true;
    } catch (error) {
      this.isReady = false;
      const thrown = machine.caught(error);
      if (!this.isOwn) throw new Unsupported(this.name);
      this.hasFailed = true;
      if (thrown.type.isA(this.loader.type("java/lang/Error"))) throw thrown;
      throw machine.construct("java/lang/ExceptionInInitializerError", "(Ljava/lang/Throwable;)V", thrown);
    }
  }

  reset(): void {
    this.isReady = this.isSettled = this.hasFailed = false;
    this.reflection = undefined;
    for (const field of this.parts?.fields.values() ?? []) field.value = zeroOf(field.descriptor);
  }

  /** Such an interface is initialised with the classes that implement it. */
  private get hasDefaults(): boolean {
    return this.isInterface && this.model.methods.some(({ access }) => !(access & (ACCESS.abstract | ACCESS.static)));
  }

  /** Its own, or else one of its interfaces', or else its parent's (5.4.3.2). */
  private findField(name: string): Field | undefined {
    const { fields, model, parent } = this.linked;
    const above = [...model.interfaces.map((one) => this.loader.type(one) as LinkedType), parent];
    return above.reduce((found, type) => found ?? type?.findField(name), fields.get(name));
  }

  private get linked(): Linked {
    this.parts ??= this.link();
    return this.parts;
  }

  private link(): Linked {
    const { name, loader, element } = this;
    const bare = { name, simpleName: name, access: ACCESS.final, interfaces: [], fields: [], methods: [] };
    const model: ClassModel | undefined = element ? { ...bare, ...ARRAY } : this.isPrimitive ? bare : this.read();
    if (!model) throw new Unsupported(name);
    const linked = (other: string): LinkedType => loader.type(other) as LinkedType;
    const parent = model.superName ? linked(model.superName) : undefined;
    const above = [parent ?? [], model.interfaces.map(linked)].flat();
    const field = (member: Member): [string, Field] => {
      const hides = parent?.findField(member.name);
      const key = `$${member.name}${hides ? ` of ${name}` : ""}` as const;
      return [member.name, { ...member, owner: this, key, value: zeroOf(member.descriptor) }];
    };
    const methods = model.methods.map((member) => new LazyMethod(this, member));
    if (this.isOwn && parent) for (const method of methods) refuseFalseOverride(method, parent);
    return {
      model,
      parent,
      supertypes: new Set([this, ...above.flatMap((type) => [...type.linked.supertypes])]),
      fields: new Map(model.fields.map(field)),
      methods: new Map(methods.map((method) => [method.key, method])),
    };
  }
}

/** A call goes by name and descriptor alone, so it would mistake this for an override. */
function refuseFalseOverride({ key, name, owner }: Method, parent: Type): void {
  const hidden = name[0] !== "<" && parent.select(key);
  if (hidden && !(hidden.access & (ACCESS.public | ACCESS.protected)) && packageOf(hidden.owner) !== packageOf(owner))
    throw new Unsupported(`${hidden.owner.name}.${name}`);
}
