import type { ShapeData } from "../../engine/contract/shapes.ts";
import type { VocabularySpec } from "../../engine/contract/spec.ts";
import { findWord, fold } from "../../results/spelling.ts";
import { entriesOf, keysOf, type Node } from "../document.ts";
import { ORDERS, SHIP } from "../keys.ts";

const FREE_TEXT = ["about", "tags", "class", "policy", "destination"];

const plain = (key: string): string => fold(key).replace(/[ _-]/g, "");

/** The names of the fields that a tree declares, in `fields` or by a path such as `fields.armour`. */
function ownFields(node: Node): string[] {
  return entriesOf(node).flatMap(({ key, value }) => {
    const [first, second] = fold(key).split(".");
    if (first === "fields") return second === undefined ? keysOf(value) : [second];
    return first === "sides" || first === "classes" ? [] : ownFields(value);
  });
}

function takesAsWritten(shape: ShapeData, text: string): boolean {
  if (shape.kind === "word") return findWord(text, shape.set.words) !== undefined;
  if (shape.kind === "either") return Object.values(shape.members).some((member) => takesAsWritten(member, text));
  return "of" in shape ? takesAsWritten(shape.of, text) : shape.kind === "text";
}

/** What may be written on a ship. It settles what a sheet means; the resolver, later, refuses what is unknown. */
export class ShipKeys {
  private readonly shapes: Map<string, ShapeData | undefined>;

  constructor({ ship, parts }: VocabularySpec, document: Node) {
    const others = [...Object.keys({ ...SHIP, ...ORDERS }), ...Object.keys(parts ?? {}), ...ownFields(document)];
    this.shapes = new Map<string, ShapeData | undefined>([
      ...others.map((key) => [plain(key), undefined] as const),
      ...Object.entries(ship.fields ?? {}).map(([key, { type }]) => [plain(key), type.shape] as const),
    ]);
  }

  has(key: string): boolean {
    return this.shapes.has(plain(key));
  }

  /** Whether this text is a proper value of the key, even if it reads like a date. */
  isFreeText(key: string, text: string): boolean {
    const shape = this.shapes.get(plain(key));
    return shape === undefined ? FREE_TEXT.includes(plain(key)) : takesAsWritten(shape, text);
  }
}
