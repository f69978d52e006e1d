import { fieldSpecOf } from "../../engine/contract/own-vocabulary.ts";
import { wordSetOf } from "../../engine/contract/shapes.ts";
import { DEPARTURES } from "../../engine/contract/spec.ts";
import { yesNoValue } from "../../expr/types.ts";
import { LIMITS } from "../../results/limits.ts";
import type { OwnField } from "../../results/scenario.ts";
import { findWord } from "../../results/spelling.ts";
import { type Entry, isBlank, type Mapping, type Node, textOf } from "../document.ts";
import { FIELD, ORDERS, SHIP } from "../keys.ts";
import { declaredNames } from "./declared.ts";
import { keyNames, type Reader } from "./reader.ts";
import { readInteger, readValue, readYesNo } from "./values.ts";

const LARGEST = LIMITS.wholeNumber;

/** A list of different words. */
export function readWords(reader: Reader, node: Node, what: string): string[] {
  const words: string[] = [];
  for (const item of reader.items(node)) {
    const word = reader.text(item, "a word");
    if (word !== undefined && findWord(word, words)) reader.complain(item.at, `"${word}" is listed twice.`);
    else if (word !== undefined) words.push(word);
  }
  if (reader.items(node).length === 0) reader.complain(node.at, `Expected ${what}, as a list of words.`);
  if (words.length > LIMITS.kindsOfCard) reader.complain(node.at, `A list is limited to ${LIMITS.kindsOfCard} words.`);
  return words;
}

export function readOwnFields(reader: Reader, document: Mapping): OwnField[] {
  const { ship, parts = {}, tracks } = reader.game.spec;
  const taken = [ship.fields ?? {}, parts, SHIP, ORDERS].flatMap(Object.keys);
  return declaredNames(reader, document, "fields", [...taken, ...wordSetOf(tracks).words]).map((entry) =>
    readField(reader, entry),
  );
}

function readField(reader: Reader, entry: Entry): OwnField {
  const { key, value } = entry;
  const isShort = value.kind === "scalar" && !isBlank(value);
  const written = isShort ? { default: value } : reader.fields(value, `the field "${key}"`, keyNames(FIELD));
  const isYesNo = yesNoValue(textOf(written.default) ?? "") !== undefined;
  const kind = written.words !== undefined ? "word" : isYesNo ? "yesNo" : "number";
  for (const name of ["min", "max", "track", "atZero"] as const) {
    const node = written[name];
    if (node !== undefined && kind !== "number")
      reader.complain(node.at, `Only a field that is a number has "${name}".`);
  }
  const isTrack = readYesNo(reader, written.track, "track");
  const min = readInteger(reader, written.min, "min", isTrack ? 0 : -LARGEST, LARGEST) ?? (isTrack ? 0 : undefined);
  const atZero = reader.word(written.atZero, "fate", DEPARTURES);
  if (written.atZero !== undefined && min !== undefined && min > 0)
    reader.complain(written.atZero.at, `"${key}" can't reach 0, since its "min" is ${min}.`);
  const field: OwnField = reader.named(entry, {
    about: reader.text(written.about, "text"),
    kind,
    min,
    max: readInteger(reader, written.max, "max", min ?? -LARGEST, LARGEST),
    words: written.words && readWords(reader, written.words, "the words that it can be"),
    track: isTrack || undefined,
    atZero,
  });
  if (written.default === undefined) return field;
  const usual = readValue(reader, fieldSpecOf(field).type.shape, written.default, key);
  // After a problem, a stand-in keeps each ship from repeating it.
  field.default = usual ?? field.words?.[0] ?? min ?? field.max ?? 0;
  return field;
}
