// The methods of arrays, written out in JavaScript that the translator can read. They are translated, and never run.
// An index outside an array traps, so none of them need allow for one, nor for a list that shrinks under it.

type List = unknown[];
type Numbers = Int32Array;
type Visit = (element: unknown, index: number, list: List) => unknown;
type Reducer = (total: unknown, element: unknown, index: number, list: List) => unknown;

/** The three steps that JavaScript has no words for. Each is passed to the methods that need it. */
export interface Memory {
  /** Adds room for one element, and gives its index. */
  lengthen(list: List): number;
  zero(array: Numbers, start: number, count: number): void;
  /** The arrays are of one kind, and the two ranges may overlap. */
  copy(to: Numbers, at: number, from: Numbers, start: number, count: number): void;
}

export function some(list: List, test: Visit): boolean {
  for (let i = 0, { length } = list; i < length; i++) if (test(list[i], i, list)) return true;
  return false;
}

export function every(list: List, test: Visit): boolean {
  for (let i = 0, { length } = list; i < length; i++) if (!test(list[i], i, list)) return false;
  return true;
}

export function forEach(list: List, visit: Visit): void {
  for (let i = 0, { length } = list; i < length; i++) visit(list[i], i, list);
}

export function find(list: List, test: Visit): unknown {
  for (let i = 0, { length } = list; i < length; i++) {
    const element = list[i];
    if (test(element, i, list)) return element;
  }
  return void 0;
}

export function findLast(list: List, test: Visit): unknown {
  for (let i = (list.length - 1) | 0; i >= 0; i--) {
    const element = list[i];
    if (test(element, i, list)) return element;
  }
  return void 0;
}

export function findIndex(list: List, test: Visit): number {
  for (let i = 0, { length } = list; i < length; i++) if (test(list[i], i, list)) return i;
  return -1;
}

export function findLastIndex(list: List, test: Visit): number {
  for (let i = (list.length - 1) | 0; i >= 0; i--) if (test(list[i], i, list)) return i;
  return -1;
}

export function reduce(list: List, add: Reducer, initial: unknown): unknown {
  let total = initial;
  for (let i = 0, { length } = list; i < length; i++) total = add(total, list[i], i, list);
  return total;
}

export function reduceFromFirst(list: List, add: Reducer): unknown {
  let total = list[0];
  for (let i = 1, { length } = list; i < length; i++) total = add(total, list[i], i, list);
  return total;
}

export function indexOf(list: List, wanted: unknown): number {
  for (let i = 0; i < list.length; i++) if (list[i] === wanted) return i;
  return -1;
}

export function includes(list: List, wanted: unknown): boolean {
  for (let i = 0; i < list.length; i++) if (list[i] === wanted) return true;
  return false;
}

export function at(list: List, index: number): unknown {
  if (index !== (index | 0)) throw index;
  const place = index < 0 ? index + list.length : index;
  return place >= 0 && place < list.length ? list[place] : void 0;
}

export function push(memory: Memory, list: List, element: unknown): number {
  const index = memory.lengthen(list);
  list[index] = element;
  return list.length;
}

export function pop(list: List): unknown {
  if (list.length === 0) return void 0;
  const last = list[list.length - 1];
  list.length--;
  return last;
}

export function fill(list: List, value: unknown, start = 0, end: number = list.length): List {
  if (start < 0 || end < 0 || start !== (start | 0) || end !== (end | 0)) throw start;
  for (let i = start | 0; i < end; i++) list[i] = value;
  return list;
}

export function fillTyped(
  memory: Memory,
  array: Numbers,
  value: number,
  start = 0,
  end: number = array.length,
): Numbers {
  if (start < 0 || end < 0 || start !== (start | 0) || end !== (end | 0)) throw start;
  // WebAssembly's own fill is a call into V8, which costs as much as a short loop.
  if (value === 0 && end - start > 32) memory.zero(array, start, end - start);
  else for (let i = start | 0; i < end; i++) array[i] = value;
  return array;
}

export function copyWithin(
  memory: Memory,
  array: Numbers,
  target: number,
  start: number,
  end: number = array.length,
): Numbers {
  memory.copy(array, target, array, start, end - start);
  return array;
}

export function setFromSameKind(memory: Memory, array: Numbers, source: Numbers, offset = 0): void {
  memory.copy(array, offset, source, 0, source.length);
}

export function setFromOtherKind(array: Numbers, source: Numbers, offset = 0): void {
  if (offset < 0 || offset + source.length > array.length) throw offset;
  for (let i = 0; i < source.length; i++) array[offset + i] = source[i] as number;
}
