import { clearFaces, d66Die, fourFudge, fudgeDie, plainDie, showFace } from "../dice/dice.ts";
import { below, belowSmall } from "../dice/streams.ts";
import { LIMITS } from "../results/limits.ts";
import { grouped } from "../results/spelling.ts";
import { fail } from "./fault.ts";
import { POOL_RUNTIME } from "./pool-stack.ts";

export { BattleFault } from "./fault.ts";

const LARGEST = LIMITS.wholeNumber;

/** Checks that a number fits the battle's integer state, where it would otherwise wrap round unseen. */
function whole(value: number, site: number): number {
  return value >= -LARGEST && value <= LARGEST ? value | 0 : fail(`a number went past ${grouped(LARGEST)}`, site);
}

function divide(a: number, b: number, site: number): number {
  return b === 0 ? fail("division by zero", site) : whole(Math.floor(a / b), site);
}

function remainder(a: number, b: number, site: number): number {
  return whole(a - b * divide(a, b, site), site);
}

/** `value` × `numerator` / `denominator`, rounded down, with no rounding on the way. */
function scale(value: number, numerator: number, denominator: number, site: number): number {
  const product = value * numerator;
  if (Number.isSafeInteger(product)) return divide(product, denominator, site);
  return fail(`a number went past ${grouped(LARGEST)}`, site);
}

function noRow(key: number, site: number): never {
  return fail(`the look-up of ${key} is outside the table`, site);
}

function noWordRow(site: number): never {
  return fail("the look-up is outside the table, which has no row for that word", site);
}

function present<Thing>(thing: Thing | null, site: number): Thing {
  return thing ?? fail('it read a fact of "none"', site);
}

/** What compiled expressions call. */
export const EXPRESSION_RUNTIME: Readonly<Record<string, unknown>> = {
  below,
  belowSmall,
  fourFudge,
  plainDie,
  fudgeDie,
  d66Die,
  clearFaces,
  showFace,
  ...POOL_RUNTIME,
  whole,
  divide,
  remainder,
  scale,
  noRow,
  noWordRow,
  present,
};

/** Turns generated source, which ends by returning something, into that thing. */
export function evaluate<Made>(source: string, runtime: Readonly<Record<string, unknown>>): Made {
  const used = new Set(source.match(/\w+/g));
  const names = Object.keys(runtime).filter((name) => used.has(name));
  // As constants of the closure, V8 compiles them straight into the machine code.
  return new Function("runtime", `"use strict";\nconst { ${names.join(", ")} } = runtime;\n${source}`)(runtime);
}
