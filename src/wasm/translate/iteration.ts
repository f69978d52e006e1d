// What `for…of` and array patterns go through. They are translated as indexing, which is right only while the array
// has JavaScript's own iterator.
import type { AnyNode } from "acorn";
import { type Code, NOTHING } from "../code/code.ts";
import type { Key } from "../heap/objects.ts";
import { Kind } from "../heap/types.ts";
import { evaluate, readProperty } from "./expressions.ts";
import type { Frame } from "./frame.ts";
import { tupleOf } from "./literals.ts";
import { elementPlace, propertyPlace } from "./members.ts";
import { ARRAY_ITERATOR_PROTOTYPE, native, TYPED_ARRAY_PROTOTYPE } from "./natives.ts";
import { binary } from "./operators.ts";
import { after, HandBack, hold, isUnknown, present, UNKNOWN, type Value, yesOrNo } from "./values.ts";

const VIEWS = ["values", "keys", "entries"] as const;
type View = (typeof VIEWS)[number];

const NEXT = native(ARRAY_ITERATOR_PROTOTYPE, "next");
const ITERATOR_PROTOTYPE = Object.getPrototypeOf(ARRAY_ITERATOR_PROTOTYPE);
const ITSELF = ITERATOR_PROTOTYPE[Symbol.iterator];
const VIEW_OF = new Map(
  [Array.prototype, TYPED_ARRAY_PROTOTYPE].flatMap((owner) => VIEWS.map((view) => [native(owner, view), view])),
);

export interface Iteration {
  setUp: Code;
  has(index: Value): Value;
  /** Only for an index that `has` has just passed. */
  at(index: Value): Value;
}

export function isArray({ type }: Value): boolean {
  const form = type.group?.current.form;
  return form === undefined ? (type.kinds & Kind.tuple) !== 0 : form !== "object" && form !== "mixed";
}

/** `method` is the one that gives the iterator. */
export function iterate(frame: Frame, iterable: Value, method: Key = Symbol.iterator): Iteration {
  const { pass } = frame;
  if (isUnknown(iterable)) return { setUp: NOTHING, has: () => yesOrNo(UNKNOWN.code), at: () => UNKNOWN };
  const refuse = (what: string): Iteration => iterate(frame, pass.gaps.goPast(new HandBack(what)));
  const [setUp, array] = hold(present(iterable));
  if (!isArray(array)) return refuse("going through what is not an array, such as a Map or a Set");
  const constantAt = (object: Value, key: Key): unknown => {
    const { type } = propertyPlace(pass.heap, object, key).read();
    return type.isConstant ? type.value : type;
  };
  const iterator = pass.constant(ARRAY_ITERATOR_PROTOTYPE);
  const view: View | undefined = VIEW_OF.get(constantAt(array, method));
  const isStandard =
    constantAt(iterator, "next") === NEXT &&
    constantAt(iterator, "return") === undefined &&
    constantAt(iterator, Symbol.iterator) === ITSELF;
  if (view === undefined || !isStandard) return refuse("an array with an iterator of its own");
  return {
    setUp,
    has: (index) => binary("<", index, readProperty(frame, array, "length")),
    at(index) {
      if (view === "keys") return index;
      const place = elementPlace(pass.heap, array, index, true);
      const element = after(place.setUp, place.read());
      return view === "values" ? element : tupleOf([index, element]);
    },
  };
}

/** Of what follows `of`, which may be `array.entries()` or `array.keys()`. */
export function iterationOf(frame: Frame, node: AnyNode): Iteration {
  if (node.type === "CallExpression" && node.arguments.length === 0 && node.callee.type === "MemberExpression") {
    const { object, property, computed } = node.callee;
    const view = VIEWS.find((name) => !computed && property.type === "Identifier" && property.name === name);
    if (view !== undefined) return iterate(frame, evaluate(frame, object), view);
  }
  return iterate(frame, evaluate(frame, node));
}
