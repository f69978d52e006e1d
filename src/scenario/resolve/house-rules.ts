import { LIMITS } from "../../results/limits.ts";
import type {
  Counter,
  HouseRule,
  ModifyPart,
  NamedTable,
  OnPart,
  OptionPart,
  RerollPart,
  RulePart,
} from "../../results/scenario.ts";
import { child, type Entry, type Mapping, type Node, scalar } from "../document.ts";
import { COUNTER, HOUSE_RULE, PART } from "../keys.ts";
import { declared } from "./declared.ts";
import { readEffects } from "./effects.ts";
import { keyNames, type Reader } from "./reader.ts";
import { readTable } from "./tables.ts";
import { readInteger, readValue } from "./values.ts";

type Written = Partial<Record<keyof typeof PART, Node>>;

const KINDS = ["modify", "on", "option", "reroll"] as const;
const BELONGS_TO: Record<string, (typeof KINDS)[number]> = {
  add: "modify",
  multiply: "modify",
  set: "modify",
  like: "option",
  with: "option",
  name: "option",
};
const LARGEST = LIMITS.wholeNumber;

export function isEnabled(reader: Reader, rule: Node): boolean {
  const node = child(rule, "enabled");
  return node === undefined || readValue(reader, { kind: "yesNo" }, node, "enabled") === true;
}

/** The paths that a rule sets, itself and in its parts. */
export function setsOf(reader: Reader, rule: Node): Entry[] {
  return [rule, ...reader.items(child(rule, "parts"))].flatMap((part) => reader.entries(child(part, "sets"), "sets"));
}

export function readHouseRule(reader: Reader, entry: Entry): HouseRule {
  const { key, at, value } = entry;
  const {
    enabled: _,
    about,
    parts,
    tables,
    counters,
    fields,
    decks,
    decisions,
    ...own
  } = reader.fields(value, `the house rule "${key}"`, keyNames(HOUSE_RULE));
  const listed = reader
    .items(parts)
    .map((part) => ({ at: part.at, written: reader.fields(part, `a part of "${key}"`, keyNames(PART)) }));
  const sets = setsOf(reader, value).map((set) => set.key);
  const problemsBefore = reader.problems.length;
  const read = [{ at, written: own }, ...listed].flatMap(
    (part) => readPart(reader, part.written, { ...entry, at: part.at }) ?? [],
  );
  const isEmpty = read.length + sets.length === 0 && (tables ?? counters ?? fields ?? decks ?? decisions) === undefined;
  if (isEmpty && reader.problems.length === problemsBefore) {
    reader.complain(
      at,
      `The house rule "${key}" does nothing. Give it "sets", "modify", "on", "option", "reroll" or "parts".`,
    );
  }
  if (key.includes(".")) reader.complain(at, "A house rule's name can't have a dot in it.");
  return reader.named(entry, {
    ...(about && { about: reader.text(about, "text") }),
    enabled: isEnabled(reader, value),
    sets,
    parts: read,
  });
}

function readPart(reader: Reader, written: Written, rule: Entry): RulePart | undefined {
  const [kind, second] = KINDS.filter((name) => written[name] !== undefined);
  const stray = Object.keys(written).filter(
    (key) => key !== "sets" && (kind === undefined || (BELONGS_TO[key] ?? kind) !== kind),
  );
  const at = (key: string) => (written[key as keyof Written] as Node).at;
  if (second !== undefined)
    return reader.complain(at(second), `A part is "${kind}" or "${second}", not both. Put each under "parts".`);
  for (const key of stray)
    reader.complain(
      at(key),
      `"${key}" goes with ${BELONGS_TO[key] ? `"${BELONGS_TO[key]}"` : '"modify", "on", "option" or "reroll"'}.`,
    );
  if (kind === undefined) return undefined;
  const base = { [kind]: "", let: reader.bindings(written.let, "let"), do: readEffects(reader, written.do) };
  const part = reader.expressions(base as unknown as ModifyPart & OnPart & OptionPart & RerollPart, {
    [kind]: written[kind],
    if: written.if,
  });
  reader.remember(part, "do", written.do ?? scalar(null, rule.at));
  if (kind === "on" && part.do.length === 0) reader.complain(at("on"), 'This part needs a "do".');
  if (kind === "modify") {
    const [change, another] = (["add", "multiply", "set"] as const).filter((key) => written[key] !== undefined);
    if (another !== undefined)
      reader.complain(
        at(another),
        `A part takes "${change}" or "${another}", not both. Put each under "parts", in order.`,
      );
    if (change === undefined && part.do.length === 0)
      reader.complain(at("modify"), 'This part needs "add", "multiply", "set" or "do".');
    return reader.expressions(part, change === undefined ? {} : { [change]: written[change] });
  }
  if (kind !== "option") return part;
  if (written.like === undefined && part.do.length === 0)
    reader.complain(at("option"), 'An option needs a "do" or a "like".');
  if (written.like === undefined && written.with !== undefined) reader.complain(at("with"), '"with" goes with "like".');
  reader.remember(part, "with", written.with ?? scalar(null, rule.at));
  part.with = reader.bindings(written.with, "with");
  return reader.expressions(part, { name: written.name ?? scalar(rule.key, rule.at), like: written.like });
}

export function readCounters(reader: Reader, document: Mapping): Counter[] {
  return declared(reader, document, "counters").map((entry) => {
    const written = reader.fields(entry.value, `the counter "${entry.key}"`, keyNames(COUNTER));
    const min = readInteger(reader, written.min, "min", -LARGEST, LARGEST) ?? null;
    const max = readInteger(reader, written.max, "max", min ?? -LARGEST, LARGEST) ?? null;
    return reader.named(entry, {
      per: reader.word(written.per, "owner", ["ship", "side", "battle"]) ?? "ship",
      start: readInteger(reader, written.start ?? scalar("0", entry.at), "start", min ?? -LARGEST, max ?? LARGEST) ?? 0,
      min,
      max,
      reset: reader.word(written.reset, "reset", ["turn", "battle", "never"]) ?? "battle",
    });
  });
}

export function readTables(reader: Reader, document: Mapping): NamedTable[] {
  return declared(reader, document, "tables").map((entry) => reader.named(entry, readTable(reader, entry.value)));
}
