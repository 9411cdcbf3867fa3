import { GuardError } from "../../errors.js";

/**
 * `target`, with `replacements` in place of the members that it has. Methods named in `passed` run as they are.
 * Any other method throws, because it could reach the server past the guard.
 */
export function closedProxy<T extends object>(target: T, replacements: object, passed: readonly string[]): T {
  return new Proxy(target, {
    get(_target, key) {
      if (key in target && Object.hasOwn(replacements, key)) return Reflect.get(replacements, key);
      const member: unknown = Reflect.get(target, key);
      if (typeof member !== "function" || typeof key === "symbol" || key in Object.prototype) return member;
      if (passed.includes(key)) return member.bind(target);
      // A handler that the host set, such as `onclose`.
      return /^on[a-z]+$|^fallback\w+Handler$/.test(key) ? member : () => refuse(key);
    },
    set: (_target, key, value) => Reflect.set(target, key, value),
  });
}

export function refuse(method: unknown): never {
  throw new GuardError(
    "forbidden",
    `The guard does not know the MCP method ${method}, so it can't check it. If the agent has no part in this call, make it on the unwrapped client.`,
  );
}
