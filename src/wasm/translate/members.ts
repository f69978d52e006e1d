// Reading and writing properties and elements.
import { apply, type Code, keep, type Location, load, NOTHING, number, sequence, store, trapIf } from "../code/code.ts";
import { WORD } from "../code/instructions.ts";
import { isWithin } from "../code/ranges.ts";
import { type Cell, ELEMENTS, type Group, type Heap, type Key } from "../heap/heap.ts";
import { FIRST_ELEMENT } from "../heap/image.ts";
import { INTEGER, isUsable, Kind } from "../heap/types.ts";
import { fieldPlace, tuplePlace } from "./literals.ts";
import { numberCode } from "./operators.ts";
import { coerce, HandBack, hold, present, type Value } from "./values.ts";
import { convert, wrapped } from "./widths.ts";

/** Somewhere that holds a value. `setUp` must run before it is read or written. */
export interface Place {
  setUp: Code;
  read(): Value;
  write(value: Value): Code;
}

function heldObject(heap: Heap, object: Value): [setUp: Code, held: Value, group: Group] {
  const [setUp, held] = hold(present(object));
  const { group, isConstant, value } = held.type;
  if (group === undefined) throw new HandBack("a property of what is no object");
  if (isConstant) heap.roots.add(value);
  return [setUp, held, group.current];
}

function locate({ code, type }: Value, offset: number, further?: Code): Location {
  if (type.isConstant) return { from: type.value, base: further ?? number(0), offset };
  return { base: further ? apply("i32.add", code, further) : code, offset };
}

/** `where` is asked only if the cell really needs room in memory. */
function cellPlace(heap: Heap, group: Group, key: Key, setUp: Code, where: (cell: Cell) => Location): Place {
  return {
    setUp,
    read() {
      const cell = heap.cellOf(group, key);
      if (cell.type.isConstant) return { code: NOTHING, type: heap.typeOf(cell.type.value) };
      if (isUsable(cell.type)) return { code: load(WORD, where(cell)), type: cell.type };
      throw new HandBack(cell.type.kinds === 0 ? undefined : `a mixture of types in "${String(key)}"`);
    },
    write(value) {
      if (value.type.fields) throw new HandBack("keeping a new object or array in a property or an array");
      if (key === "length" && group.form !== "object") throw new HandBack("changing an array's length");
      // In JavaScript such an array may grow.
      if (key === ELEMENTS) heap.noteStore(group, "length", INTEGER);
      heap.noteStore(group, key, value.type);
      const cell = heap.cellOf(group, key);
      const code = coerce(value, cell.type);
      return cell.type.isConstant ? code : store(WORD, where(cell), code);
    },
  };
}

export function propertyPlace(heap: Heap, object: Value, key: Key): Place {
  if (object.type.fields) return fieldPlace(heap, object, key);
  const [setUp, held, group] = heldObject(heap, object);
  const isElement = key === ELEMENTS || (group.form !== "object" && /^\d+$/.test(String(key)));
  if (isElement) throw new HandBack(`the key "${String(key)}"`);
  return cellPlace(heap, group, key, setUp, (cell) => {
    if (group.form !== "object" && key !== "length") throw new HandBack(`"${String(key)}" of an array`);
    cell.offset ??= group.form === "object" ? group.current.claimWord() : 0;
    return locate(held, cell.offset);
  });
}

/** An index outside the array traps. JavaScript then reads undefined there, or lets the array grow. */
export function elementPlace(heap: Heap, array: Value, index: Value, isChecked = false): Place {
  if (array.type.fields) return tuplePlace(heap, array, index);
  const [holdArray, held, group] = heldObject(heap, array);
  const { form } = group;
  if (form === "object" || form === "mixed") throw new HandBack("an index into what is no array");
  if (index.type.kinds & Kind.boolean) throw new HandBack("a boolean as an index");
  const code = numberCode(index);
  const [holdIndex, at] = keep(code.width === "f64" ? convert(code, "i32") : code);
  const width = at.width as "i32" | "i64";
  const length = numberCode(propertyPlace(heap, held, "length").read());
  const isInside = isChecked || (code.range && length.range && isWithin(code.range, [0, length.range[0] - 1]));
  const check = isInside ? NOTHING : trapIf(apply(`${width}.ge_u`, at, convert(length, width)));
  const setUp = sequence(holdArray, holdIndex, check);
  const access = form === "array" ? WORD : form;
  const element = locate(held, FIRST_ELEMENT, apply("i32.shl", wrapped(at), number(access.shift)));
  heap.cellOf(group, ELEMENTS);
  if (form === "array") {
    return cellPlace(heap, group, ELEMENTS, setUp, (cell) => {
      cell.offset = FIRST_ELEMENT;
      return element;
    });
  }
  return {
    setUp,
    read: () => ({ code: load(access, element), type: { kinds: Kind.integer, range: access.range } }),
    write: (value) => store(access, element, wrapped(numberCode(value))),
  };
}
