// Chooses which of the array sources stands in for a method, once it is sure that the two would do the same.
import { address, apply, type Code, number, reusing, sequence, trapIf } from "../code/code.ts";
import type { Access } from "../code/instructions.ts";
import type { Group } from "../heap/group.ts";
import type { Heap } from "../heap/heap.ts";
import { FIRST_ELEMENT } from "../heap/image.ts";
import { ELEMENTS, HAS_HOLES } from "../heap/objects.ts";
import { Kind, NUMBER } from "../heap/types.ts";
import * as sources from "./array-sources.ts";
import { Arrow } from "./arrows.ts";
import { isArray } from "./iteration.ts";
import { lengthPlace, mayBe, OUTSIDE, resize } from "./members.ts";
import { native, TYPED_ARRAY_PROTOTYPE } from "./natives.ts";
import { binary, numberCode, numeric } from "./operators.ts";
import type { Pass } from "./pass.ts";
import { HandBack, holding, known, present, type Value } from "./values.ts";
import { convert } from "./widths.ts";

/** Gives the source to translate, or undefined for arguments that it doesn't allow for. */
type Choose = (array: Value, given: readonly Value[]) => object | undefined;

const formOf = ({ type }: Value) => type.group?.current.form;
const isTyped = (array: Value): boolean => typeof formOf(array) === "object";
const areNumbers = (values: readonly Value[]): boolean => values.every(({ type }) => !(type.kinds & ~NUMBER));

const isFunction = (value: Value | undefined): boolean =>
  value?.type.value instanceof Arrow || typeof value?.type.value === "function";

const withFunction =
  (source: object): Choose =>
  (_, given) =>
    given.length === 1 && isFunction(given[0]) ? source : undefined;

/** `includes` finds NaN, and `===` doesn't. */
const withElement =
  (source: object): Choose =>
  (_, [wanted, ...more]) =>
    wanted && more.length === 0 && !(wanted.type.kinds & Kind.fraction) ? source : undefined;

const OF_ANY_ARRAY: Record<string, Choose> = {
  some: withFunction(sources.some),
  every: withFunction(sources.every),
  forEach: withFunction(sources.forEach),
  find: withFunction(sources.find),
  findLast: withFunction(sources.findLast),
  findIndex: withFunction(sources.findIndex),
  findLastIndex: withFunction(sources.findLastIndex),
  reduce: (_, given) =>
    isFunction(given[0]) ? [sources.reduceFromFirst, sources.reduce][given.length - 1] : undefined,
  indexOf: withElement(sources.indexOf),
  includes: withElement(sources.includes),
  at: (_, given) => (given.length === 1 && areNumbers(given) ? sources.at : undefined),
};

const OF_PLAIN_ARRAYS: Record<string, Choose> = {
  ...OF_ANY_ARRAY,
  push: (_, given) => (given.length === 1 ? sources.push : undefined),
  pop: () => sources.pop,
  fill: (_, given) => (areNumbers(given.slice(1)) ? sources.fill : undefined),
};

const OF_TYPED_ARRAYS: Record<string, Choose> = {
  ...OF_ANY_ARRAY,
  fill: (_, given) => (areNumbers(given) ? sources.fillTyped : undefined),
  copyWithin: (_, given) => (given.length >= 2 && areNumbers(given) ? sources.copyWithin : undefined),
  set(array, [source, ...offset]) {
    if (source === undefined || !isArray(source) || !areNumbers(offset)) return undefined;
    return formOf(source) === formOf(array) ? sources.setFromSameKind : sources.setFromOtherKind;
  },
};

const METHODS = new Map(
  [false, true].flatMap((typed) =>
    Object.entries(typed ? OF_TYPED_ARRAYS : OF_PLAIN_ARRAYS).map(([name, choose]) => [
      native(typed ? TYPED_ARRAY_PROTOTYPE : Array.prototype, name),
      { name, choose, typed },
    ]),
  ),
);

const SOURCES = new Set<unknown>(Object.values(sources));
const NEED_MEMORY = new Set<unknown>([sources.push, sources.fillTyped, sources.copyWithin, sources.setFromSameKind]);

/** What a throw in one of the sources means. */
export const BAD_INDEX = "giving an array's method an index that is outside it, or is a fraction";

export const isArraySource = (callee: object): boolean => SOURCES.has(callee);

/** The address of `count` elements of a typed array, which traps unless they are all inside it. All must be held. */
function addressOfRange(heap: Heap, array: Value, start: Value, count: Value): Code {
  const group = array.type.group as Group;
  heap.cellOf(group, ELEMENTS);
  const isOutside = [
    binary("<", start, known(0)),
    binary("<", count, known(0)),
    binary(">", binary("+", start, count), lengthPlace(heap, array).read()),
  ];
  const checks = isOutside.map(({ code, type }) =>
    trapIf(type.isConstant ? number(Number(type.value)) : code, OUTSIDE),
  );
  const base = apply("i32.add", array.type.isConstant ? address(array.type.value) : array.code, number(FIRST_ELEMENT));
  return sequence(...checks, apply("i32.add", base, bytesIn(array, start)));
}

const bytesIn = (array: Value, count: Value): Code =>
  apply("i32.shl", convert(numberCode(count), "i32"), number((formOf(array) as Access).shift));

/** The translation of each step of `sources.Memory`. Their arguments are held. */
const MEMORY = {
  lengthen(heap: Heap, list: Value): Value {
    const grow = (length: Code): Code => {
      const isFull = apply("i32.ge", length, number(heap.capacity));
      const longer = resize(heap, list, apply("i32.add", length, number(1)));
      return sequence(trapIf(isFull, `a list of over ${heap.capacity} elements`), longer, length);
    };
    return numeric(reusing(numberCode(lengthPlace(heap, list).read()), grow));
  },
  zero(heap: Heap, array: Value, start: Value, count: Value): Value {
    heap.noteTypedStore(array.type.group as Group);
    return known(undefined, {
      op: "fillBytes",
      parts: [addressOfRange(heap, array, start, count), number(0), bytesIn(array, count)],
    });
  },
  copy(heap: Heap, to: Value, at: Value, from: Value, start: Value, count: Value): Value {
    heap.noteTypedStore(to.type.group as Group);
    const ranges = [addressOfRange(heap, to, at, count), addressOfRange(heap, from, start, count)];
    return known(undefined, { op: "copyBytes", parts: [...ranges, bytesIn(to, count)] });
  },
} satisfies Record<keyof sources.Memory, unknown>;

/** Undefined if the function isn't a method of arrays that has a translation. `receiver` must be held. */
export function callArrayMethod(
  pass: Pass,
  callee: object,
  receiver: Value,
  given: readonly Value[],
): Value | undefined {
  const { heap } = pass;
  if (receiver.type.value === MEMORY) {
    const step = callee as (heap: Heap, ...held: Value[]) => Value;
    return holding(
      given.map((value) => present(value)),
      (...held) => step(heap, ...held),
    );
  }
  const method = METHODS.get(callee);
  if (method === undefined) return undefined;
  const { name, choose, typed } = method;
  if (!isArray(receiver) || isTyped(receiver) !== typed) throw new HandBack(`${name}() of what is not an array`);
  const { group } = receiver.type;
  if (group && !typed && mayBe(heap, group, HAS_HOLES)) throw new HandBack(`${name}() of an array with holes`);
  const source = choose(receiver, given);
  if (source === undefined) throw new HandBack(`${name}() with these arguments`);
  const memory = NEED_MEMORY.has(source) ? [pass.constant(MEMORY)] : [];
  return pass.expand(source, known(undefined), [...memory, present(receiver), ...given]);
}
