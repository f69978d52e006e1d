// Reading and writing properties and elements.
import {
  apply,
  type Code,
  keep,
  type Location,
  load,
  NOTHING,
  number,
  reusing,
  sequence,
  store,
  trapIf,
} from "../code/code.ts";
import { type Access, WORD } from "../code/instructions.ts";
import { isWithin, type Range } from "../code/ranges.ts";
import type { Cell, Group } from "../heap/group.ts";
import type { Heap } from "../heap/heap.ts";
import { FIRST_ELEMENT } from "../heap/image.ts";
import { CONTENTS, ELEMENTS, IS_CUT_SHORT, type Key, RESIZED } from "../heap/objects.ts";
import { BOOLEAN, INTEGER, isUsable, Kind, rangeOf } from "../heap/types.ts";
import { holdsArrow } from "./arrows.ts";
import { fieldPlace, tuplePlace } from "./literals.ts";
import { numberCode, numeric } from "./operators.ts";
import { coerce, HandBack, hold, isUnknown, present, type Value } from "./values.ts";
import { convert, within, wrapped } from "./widths.ts";

/** Somewhere that holds a value. `setUp` must run before it is read or written. */
export interface Place {
  setUp: Code;
  read(): Value;
  write(value: Value): Code;
}

export const OUTSIDE = "an index outside the array";
export const OUTGROWN = "a property that is larger than was expected";

function heldObject(heap: Heap, object: Value): [setUp: Code, held: Value, group: Group] {
  const [setUp, held] = hold(present(object));
  const { group, isConstant, value } = held.type;
  if (group === undefined) throw new HandBack("a property of what is not an object");
  if (isConstant) heap.roots.add(value);
  return [setUp, held, group.current];
}

function locate({ code, type }: Value, offset: number, further?: Code): Location {
  if (type.isConstant) return { from: type.value, base: further ?? number(0), offset };
  return { base: further ? apply("i32.add", code, further) : code, offset };
}

/** `array` must be held. */
function elementLocation(array: Value, access: Access, index: Code): Location {
  return locate(array, FIRST_ELEMENT, apply("i32.shl", index, number(access.shift)));
}

function unusable(key: Key, { type }: Cell): HandBack {
  const name = typeof key === "symbol" ? key.description : `"${key}"`;
  return new HandBack(
    type.kinds === 0 ? undefined : `${name}, which holds a fraction or mixed types, or is not a plain property`,
  );
}

/** Reading a property needs no check, since nothing outside its range is ever stored there. */
function checkedFor(range: Range, code: Code): Code {
  return wrapped(within(code.width === "f64" ? convert(code, "i32") : code, range, OUTGROWN));
}

/** `where` is asked only if the cell really needs room in memory. */
function cellPlace(heap: Heap, group: Group, key: Key, setUp: Code, where: (cell: Cell) => Location): Place {
  return {
    setUp,
    read() {
      const cell = heap.cellOf(group, key);
      if (cell.type.isConstant) return { code: NOTHING, type: heap.typeOf(cell.type.value) };
      if (!isUsable(cell.type)) throw unusable(key, cell);
      return { code: { ...load(WORD, { ...where(cell), cell }), range: rangeOf(cell.type) }, type: cell.type };
    },
    write(value) {
      if (isUnknown(value)) throw new HandBack();
      if (value.type.fields || holdsArrow(value.type)) throw new HandBack("keeping a new object, array or function");
      heap.noteStore(group, key, value.type);
      const cell = heap.cellOf(group, key);
      if (!cell.type.isConstant && !isUsable(cell.type)) throw unusable(key, cell);
      const { range } = cell.type;
      const code = range === undefined ? coerce(value, cell.type) : checkedFor(range, numberCode(value));
      return cell.type.isConstant ? code : store(WORD, { ...where(cell), cell }, code);
    },
  };
}

/** How many elements of a held array are in memory. */
export function lengthPlace(heap: Heap, array: Value): Place {
  return cellPlace(heap, heldObject(heap, array)[2], "length", NOTHING, (cell) => {
    cell.offset = 0;
    return locate(array, 0);
  });
}

/** Whether one of the keys that describe an array, such as `HAS_HOLES`, may read as true. */
export const mayBe = (heap: Heap, group: Group, key: Key): boolean => heap.cellOf(group, key).type.value !== false;

/** Stores the length of a held array. */
export function resize(heap: Heap, array: Value, length: Code): Code {
  const group = heldObject(heap, array)[2];
  heap.noteStore(group, RESIZED, BOOLEAN);
  if (group.form !== "array" || !isUsable(heap.cellOf(group, RESIZED).type))
    throw new HandBack("changing the length of an array that is sealed or typed");
  return lengthPlace(heap, array).write(numeric(length));
}

function arrayLengthPlace(heap: Heap, array: Value, group: Group, setUp: Code): Place {
  if (group.form === "mixed") throw new HandBack("the length of what may be one of several kinds of array");
  if (group.form !== "array" && mayBe(heap, group, IS_CUT_SHORT))
    throw new HandBack("the length of one of the engine's arrays");
  const { read } = lengthPlace(heap, array);
  const write = (value: Value): Code =>
    reusing(convert(numberCode(value), "i32"), (length) => {
      const isLonger = apply("i32.lt_u", numberCode(read()), length);
      return sequence(trapIf(isLonger, "making an array longer, other than by push()"), resize(heap, array, length));
    });
  return { setUp, read, write };
}

export function propertyPlace(heap: Heap, object: Value, key: Key): Place {
  if (object.type.fields) return fieldPlace(heap, object, key);
  const [setUp, held, group] = heldObject(heap, object);
  if (group.form !== "object" && key === "length") return arrayLengthPlace(heap, held, group, setUp);
  if (group.form !== "object" && /^-?\d/.test(String(key))) throw new HandBack("a text as an index");
  return cellPlace(heap, group, key, setUp, (cell) => {
    if (group.form !== "object") throw new HandBack(`"${String(key)}" of an array`);
    cell.offset ??= group.current.claimWord();
    return locate(held, cell.offset);
  });
}

/** An index outside the array traps. JavaScript then reads undefined there, or lets the array grow. */
export function elementPlace(heap: Heap, array: Value, index: Value, isChecked = false): Place {
  if (array.type.fields) return tuplePlace(heap, array, index);
  const [holdArray, held, group] = heldObject(heap, array);
  const { form } = group;
  if (form === "object" || form === "mixed")
    throw new HandBack("a key that varies, on what is not an array of whole numbers or objects");
  if (index.type.kinds & Kind.boolean) throw new HandBack("a boolean as an index");
  const code = numberCode(index);
  const [holdIndex, at] = keep(code.width === "f64" ? convert(code, "i32") : code);
  const width = at.width as "i32" | "i64";
  const length = numberCode(lengthPlace(heap, held).read());
  const isInside = code.range && length.range && isWithin(code.range, [0, length.range[0] - 1]);
  const check = isInside ? NOTHING : trapIf(apply(`${width}.ge_u`, at, convert(length, width)), OUTSIDE);
  const setUp = sequence(holdArray, holdIndex, isChecked ? NOTHING : check);
  const access = form === "array" ? WORD : form;
  const element = elementLocation(held, access, wrapped(at));
  heap.cellOf(group, ELEMENTS);
  if (form !== "array") {
    return {
      setUp,
      read() {
        const cell = heap.cellOf(group, CONTENTS);
        return {
          code: load(access, { ...element, cell }),
          type: { kinds: Kind.integer, range: cell.type.range ?? access.range },
        };
      },
      write(value) {
        heap.noteTypedStore(group);
        return store(access, { ...element, cell: heap.cellOf(group, CONTENTS) }, wrapped(numberCode(value)));
      },
    };
  }
  const place = cellPlace(heap, group, ELEMENTS, setUp, (cell) => {
    cell.offset = FIRST_ELEMENT;
    return element;
  });
  const write = (value: Value): Code => {
    // In JavaScript the array may grow, in a battle that is handed back.
    heap.noteStore(group, "length", INTEGER);
    // Working out the value may have shortened it.
    return sequence(group.current.cells.has(RESIZED) ? check : NOTHING, place.write(value));
  };
  return { ...place, write };
}
