// Records and tuples: the objects and arrays that code writes as `{ crew: 2 }` and `[a, b]`. They can be passed,
// returned and read, but not changed or stored, so nothing can tell that only their fields exist.
import type { AnyNode, ArrayExpression, ObjectExpression, Property } from "acorn";
import { type Code, not, number, sequence, trapIf } from "../code/code.ts";
import type { Heap } from "../heap/heap.ts";
import type { Key } from "../heap/objects.ts";
import { Kind, NUMBER, type Type } from "../heap/types.ts";
import { evaluate } from "./expressions.ts";
import type { Frame } from "./frame.ts";
import { OUTSIDE, type Place, propertyPlace } from "./members.ts";
import { binary } from "./operators.ts";
import { wordsFor } from "./syntax-words.ts";
import { after, either, HandBack, hold, known, present, type Value } from "./values.ts";

/** Recursion could otherwise nest them without end. */
const DEEPEST = 4;

const depthOf = ({ fields }: Type): number =>
  fields ? 1 + Math.max(0, ...[...fields.values()].map(({ type }) => depthOf(type))) : 0;

function literalOf(kinds: number, entries: readonly (readonly [string, Value])[]): Value {
  const steps: Code[] = [];
  const fields = new Map<string, Value>();
  for (const [key, value] of entries) {
    const [setUp, held] = hold(value);
    steps.push(setUp);
    fields.set(key, held);
  }
  const type = { kinds, fields };
  if (depthOf(type) > DEEPEST) throw new HandBack(`new objects that are nested over ${DEEPEST} deep`);
  // Its own word only tells it from null and undefined.
  return { code: sequence(...steps, number(0)), type };
}

export const tupleOf = (values: readonly Value[]): Value =>
  literalOf(
    Kind.tuple,
    values.map((value, index) => [String(index), value]),
  );

export function makeTuple(frame: Frame, { elements }: ArrayExpression): Value {
  if (elements.includes(null)) throw new HandBack("an array with a gap in it");
  return tupleOf(elements.map((element) => evaluate(frame, element as AnyNode)));
}

/** The key of a property in an object or a pattern. */
export function nameOfProperty({ computed, key }: Pick<Property, "computed" | "key">): string {
  if (!computed && key.type === "Identifier") return key.name;
  if (key.type === "Literal" && typeof key.value === "string") return key.value;
  throw new HandBack("a key that is not a plain name");
}

export function makeRecord(frame: Frame, { properties }: ObjectExpression): Value {
  const entries = properties.map((property) => {
    if (property.type !== "Property") throw new HandBack(wordsFor(property));
    const key = nameOfProperty(property);
    if (key === "__proto__") throw new HandBack("a new object with a prototype");
    return [key, evaluate(frame, property.value)] as const;
  });
  return literalOf(Kind.record, entries);
}

function readOnly(literal: Value, read: () => Value): Place {
  const write = (): never => {
    throw new HandBack("changing an object or array that was made during the battle");
  };
  return { setUp: hold(present(literal))[0], read, write };
}

export function fieldPlace(heap: Heap, literal: Value, key: Key): Place {
  const { kinds, fields } = literal.type;
  return readOnly(literal, () => {
    const own = kinds & Kind.tuple && key === "length" ? known(fields?.size) : fields?.get(key as string);
    if (own !== undefined) return own;
    const prototype = kinds & Kind.tuple ? Array.prototype : Object.prototype;
    return propertyPlace(heap, { ...known(undefined), type: heap.typeOf(prototype) }, key).read();
  });
}

export function tuplePlace(heap: Heap, tuple: Value, index: Value): Place {
  if (!(tuple.type.kinds & Kind.tuple)) throw new HandBack("a key that varies, on what is not an array");
  if (index.type.kinds & ~NUMBER) throw new HandBack("an index that is not a number");
  const [setUp, at] = hold(index);
  const elements = [...(tuple.type.fields?.values() ?? [])];
  const isAt = (position: number): Value => binary("===", at, known(position));
  const from = (position: number): Value => {
    const element = elements[position];
    if (element === undefined) throw new HandBack(at.type.isConstant ? OUTSIDE : undefined);
    const isHere = isAt(position);
    if (position === elements.length - 1 && !isHere.type.isConstant)
      return after(trapIf(not(isHere.code), OUTSIDE), element);
    return either(
      { heap, attempt: (make) => make() },
      isHere,
      () => element,
      () => from(position + 1),
    );
  };
  return readOnly(tuple, () => after(setUp, from(0)));
}
