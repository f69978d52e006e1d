import type { Procedure } from "../contract/rule-set.ts";
import { outsideCallerOf } from "../faults.ts";
import { Breach } from "./breach.ts";
import type { Patches } from "./patches.ts";

/** Forbids to rule code the built-in functions that give another answer each time. */
export function forbidChance(patches: Patches): void {
  const refuse = (call: string, callee: Procedure): void => {
    if (outsideCallerOf(callee) === undefined) return;
    throw new Breach(
      `${call} would make a battle differ each time that it is fought. Take every chance from a declared roll.`,
    );
  };
  const forbid = (call: string, owner: object, name: string): void => {
    const original: Procedure = Reflect.get(owner, name);
    const value: Procedure = (...given) => {
      refuse(call, value);
      return original.apply(owner, given);
    };
    patches.define(owner, name, { value });
  };
  const construct = (target: DateConstructor, given: unknown[]): object => {
    if (given.length === 0) refuse("new Date()", construct);
    return Reflect.construct(target, given);
  };
  forbid("Math.random()", Math, "random");
  forbid("Date.now()", Date, "now");
  forbid("performance.now()", performance, "now");
  patches.define(globalThis, "Date", { value: new Proxy(Date, { construct }) });
}
