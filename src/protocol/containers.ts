/** How each kind of value with members is taken apart and put together again. */

import { kindOf } from "./leaf-values.js";

export type Key = string | number;

export interface Container {
  /** Absent for a list, whose keys are its indexes. */
  keys?: string[];
  length: number;
  read(key: Key): unknown;
  /** Its JSON form is a whole copy of it. */
  isPlain?: boolean;
  /** It has a getter of its own, which could answer differently next time. */
  isVolatile?: boolean;
  /** An object of a class, which is copied only when it must be, as a copy lacks its private fields. */
  isInstance?: boolean;
  /** An empty value of the same kind. */
  create(isEdited: boolean): object;
  add(copy: object, key: Key, member: unknown): void;
}

type Pair = [unknown, unknown];
type Fields = Record<Key, unknown>;

const ERROR_FIELDS = ["name", "message"];

/** `undefined` for what keeps its content out of reach, such as a promise or a stream. */
export function containerOf(value: object): Container | undefined {
  if (Array.isArray(value)) {
    return { ...listOf(value, Array, (copy: unknown[], member) => copy.push(member)), isPlain: true };
  }
  const kind = kindOf(value);
  if (kind === "Set") {
    return listOf(
      [...(value as Set<unknown>)],
      () => new Set(),
      (copy, member) => copy.add(member),
    );
  }
  if (kind === "Map") return mapOf(new Map(value as Map<unknown, unknown>));
  if (kind === "URLSearchParams" || kind === "Headers" || kind === "FormData") {
    return listOf(
      [...(value as Iterable<Pair>)],
      () => Reflect.construct(value.constructor, []) as Headers,
      (copy, pair) => copy.append(...(pair as [string, string])),
    );
  }
  const isOpaque = /^Weak|Promise|Iterator|Generator|Stream|SharedArrayBuffer/.test(kind);
  return isOpaque || Symbol.asyncIterator in value ? undefined : objectOf(value as Fields);
}

function listOf<T extends object>(
  list: unknown[],
  create: () => T,
  add: (copy: T, member: unknown) => void,
): Container {
  return {
    length: list.length,
    read: (index) => list[index as number],
    create: () => create(),
    add: (copy, _, member) => add(copy as T, member),
  };
}

function mapOf(map: Map<unknown, unknown>): Container {
  const keys = [...map.keys()];
  const create = () => new Map<unknown, unknown>();
  if (!keys.every((key) => typeof key === "string")) {
    return listOf([...map], create, (copy, pair) => copy.set(...(pair as Pair)));
  }
  const add: Container["add"] = (copy, key, member) => (copy as typeof map).set(key, member);
  return { keys, length: keys.length, read: (key) => map.get(key), create, add };
}

/** All that code could read from an object: hidden and inherited fields, getters, and what `toJSON` gives. */
function objectOf(object: Fields): Container | undefined {
  const prototype = Object.getPrototypeOf(object);
  const isError = object instanceof Error || kindOf(object) === "Error";
  const fields = new Map<string, PropertyDescriptor & { isOwn: boolean }>();
  const methods = new Set<string>();
  for (let holder = object; holder === object || !isRoot(holder); holder = Object.getPrototypeOf(holder)) {
    const isOwn = holder === object;
    for (const key of Object.getOwnPropertyNames(holder)) {
      const field = Object.getOwnPropertyDescriptor(holder, key);
      if (!field || fields.has(key) || methods.has(key)) continue;
      if (!isOwn && typeof field.value === "function") methods.add(key);
      else if (isOwn || field.get || field.enumerable || (isError && ERROR_FIELDS.includes(key))) {
        fields.set(key, { ...field, isOwn });
      }
    }
  }
  const isInstance = !isRoot(prototype);
  const hasToJson = methods.has("toJSON") || typeof fields.get("toJSON")?.value === "function";
  const keys = [...new Set([...fields.keys(), ...(hasToJson ? ["toJSON"] : [])])];
  if (isInstance && keys.length === 0 && methods.size > 1) return undefined;
  const all = [...fields];
  const hasInheritedGetter = all.some(([, { get, isOwn }]) => get && !isOwn);

  return {
    keys,
    length: keys.length,
    read: (key) => (hasToJson && key === "toJSON" ? (object.toJSON as () => unknown)() : object[key]),
    isPlain: prototype === Object.prototype && !hasToJson && all.every(([, { enumerable }]) => enumerable),
    isVolatile: !isError && all.some(([, { get }]) => get),
    isInstance,
    create(isEdited) {
      const copy = Object.setPrototypeOf(isError ? new Error() : {}, prototype);
      // Its getters are frozen in the copy, while its methods may need the private fields of the original.
      for (const key of hasInheritedGetter && !isEdited ? methods : []) {
        if (key !== "constructor") define(copy, key, (object[key] as () => unknown).bind(object), false);
      }
      return copy;
    },
    add(copy, key, member) {
      const field = fields.get(key as string);
      if (hasToJson && key === "toJSON") define(copy, key, () => member, field?.enumerable ?? false);
      else define(copy, key, member, field ? field.isOwn && field.enumerable === true : true);
    },
  };
}

/** `Object.prototype` of any realm, or none. */
function isRoot(prototype: object | null): boolean {
  return prototype === null || (Object.getPrototypeOf(prototype) === null && "hasOwnProperty" in prototype);
}

/** Plain assignment to `__proto__` would set the prototype. */
export function define(object: object, key: Key, value: unknown, enumerable = true): void {
  Object.defineProperty(object, key, { value, enumerable, writable: true, configurable: true });
}
