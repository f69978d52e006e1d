// A translated expression, and the ways to carry it from one type to another.
import {
  address,
  apply,
  branch,
  type Code,
  effectsOf,
  get,
  keep,
  type Local,
  NOTHING,
  not,
  number,
  reusing,
  sequence,
  set,
  TRAP,
  trapIf,
} from "../code/code.ts";
import type { Heap } from "../heap/heap.ts";
import {
  BOOLEAN,
  isUsable,
  Kind,
  kindOf,
  NULL_WORD,
  NULLISH,
  NUMBER,
  type Type,
  UNDEFINED_WORD,
  widthOf,
} from "../heap/types.ts";
import { convert, TOO_LARGE } from "./widths.ts";

/** If the type is a constant, the code is only what must be done on the way, and leaves nothing. */
export interface Value {
  code: Code;
  type: Type;
}

/** Thrown where the WebAssembly can't go on. There it traps, and the battle is fought in JavaScript instead. */
export class HandBack {
  /** What could not be translated. It is undefined where JavaScript would throw or never arrive. */
  readonly what: string | undefined;

  constructor(what?: string) {
    this.what = what;
  }
}

/** A constant that is not an object. */
export function known(value: unknown, code: Code = NOTHING): Value {
  return { code, type: { kinds: kindOf(value), isConstant: true, value } };
}

export const UNKNOWN: Value = { code: number(0), type: { kinds: Kind.unknown } };
export const isUnknown = ({ type }: Value): boolean => (type.kinds & Kind.unknown) !== 0;

export const after = (first: Code, { code, type }: Value): Value => ({ code: sequence(first, code), type });
export const yesOrNo = (code: Code): Value => ({ code, type: BOOLEAN });

/** Works a value out once. What it gives is "held": its code has no effects, and can be used any number of times. */
export function hold({ code, type }: Value): [setUp: Code, held: Value] {
  const [setUp, kept] = type.isConstant ? [code, NOTHING] : keep(code);
  return [setUp, { code: kept, type }];
}

export function holding(values: readonly Value[], use: (...held: Value[]) => Value): Value {
  const pairs = values.map(hold);
  return after(sequence(...pairs.map(([setUp]) => setUp)), use(...pairs.map(([, held]) => held)));
}

const isPresent = (word: Code): Code => apply("i32.ge_u", apply("i32.sub", word, number(NULL_WORD)), number(2));

function literal({ value, kinds }: Type, to: Type): Code {
  const width = widthOf(to);
  if (kinds & NULLISH) return number(value === null ? NULL_WORD : UNDEFINED_WORD);
  if (kinds === Kind.reference) return address(value);
  if (width === "i32" && kinds & (Kind.wide | Kind.fraction))
    throw new HandBack("a fraction, or a number past 32 bits, in a property or beside null");
  return number(Number(value), width);
}

/** A value of this type in new local variables. They are listed in `locals`, its own first and then its fields'. */
export function inNewLocals(type: Type, locals: Local[] = [], varies = false): Value {
  if (type.isConstant) return { code: NOTHING, type };
  const local: Local = { width: widthOf(type), varies, isReference: type.kinds === Kind.reference };
  locals.push(local);
  return { code: get(local), type: withNewFields(type, locals) };
}

/** Coercing a record or a tuple to the type that this gives copies its fields, and overwrites no others. */
export function withNewFields(type: Type, locals: Local[] = []): Type {
  if (type.fields === undefined) return type;
  const fields = [...type.fields].map(([key, field]) => [key, inNewLocals(field.type, locals, true)] as const);
  return { ...type, fields: new Map(fields) };
}

function copyFields(from: Type, to: Type): Code[] {
  return [...(to.fields ?? [])].map(([key, { code, type }]) =>
    code.op === "get" ? set(code.local, coerce(from.fields?.get(key) as Value, type)) : NOTHING,
  );
}

/** Code that gives the value as `to` holds it. */
export function coerce({ code, type }: Value, to: Type): Code {
  if (to.isConstant) return effectsOf(code);
  if (!isUsable(to)) throw new HandBack(to.kinds & Kind.unknown ? undefined : "values of different types in one place");
  if (type.isConstant) return sequence(code, literal(type, to));
  if (type.fields) return reusing(code, (word) => sequence(...copyFields(type, to), word));
  const converted = convert(code, widthOf(to));
  if (!(to.kinds & NULLISH) || type.kinds & NULLISH || !(type.kinds & NUMBER)) return converted;
  return reusing(converted, (word) => sequence(trapIf(not(isPresent(word)), TOO_LARGE), word));
}

export function isNullish({ code, type }: Value): Value {
  if (type.kinds & Kind.unknown) return yesOrNo(code);
  if (type.kinds & NULLISH && type.kinds & ~NULLISH) return yesOrNo(not(isPresent(code)));
  return known((type.kinds & NULLISH) !== 0, effectsOf(code));
}

/** For a value that has been tested, and is neither null nor undefined. */
export function assumePresent({ code, type }: Value): Value {
  if (!(type.kinds & ~NULLISH)) throw new HandBack();
  return type.kinds & NULLISH
    ? { code, type: { kinds: type.kinds & ~NULLISH, group: type.group, fields: type.fields } }
    : { code, type };
}

export function present(value: Value, why?: string): Value {
  if (!(value.type.kinds & NULLISH)) return value;
  return holding([value], (held) => after(trapIf(isNullish(held).code, why), assumePresent(held)));
}

export function truthOf({ code, type }: Value): Value {
  const { kinds } = type;
  if (type.isConstant) return known(Boolean(type.value), code);
  if (kinds === Kind.boolean || kinds & Kind.unknown) return yesOrNo(code);
  if (kinds & Kind.fraction) throw new HandBack("a fraction as a condition");
  if (!(kinds & (NUMBER | Kind.boolean))) return negation(isNullish({ code, type }));
  const width = widthOf(type);
  const isNotZero = (value: Code): Code => not(apply(`${width}.eq`, value, number(0, width)));
  if (!(kinds & NULLISH)) return yesOrNo(isNotZero(code));
  return yesOrNo(reusing(code, (word) => apply("i32.and", isPresent(word), isNotZero(word))));
}

export function negation({ code, type }: Value): Value {
  return type.isConstant ? known(!type.value, code) : yesOrNo(not(code));
}

/** What is shared by the whole of one pass over the code. */
export interface Translating {
  heap: Heap;
  /** Gives what `make` makes, or undefined if that hands the battle back. */
  attempt<Made>(make: () => Made): Made | undefined;
}

/** `test ? yes : no`. A side that can't be taken is never translated. */
export function either(pass: Translating, test: Value, yes: () => Value, no: () => Value): Value {
  if (test.type.isConstant) return after(test.code, test.type.value ? yes() : no());
  const [first, second] = [pass.attempt(yes), pass.attempt(no)];
  if (first === undefined && second === undefined) throw new HandBack();
  if (first === undefined) return after(trapIf(test.code), second as Value);
  if (second === undefined) return after(branch(not(test.code), TRAP), first);
  const type = withNewFields(pass.heap.join(first.type, second.type));
  return { code: branch(test.code, coerce(first, type), coerce(second, type)), type };
}
