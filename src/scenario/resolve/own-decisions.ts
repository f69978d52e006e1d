import { LIMITS } from "../../results/limits.ts";
import type { OwnDecision, OwnOption } from "../../results/scenario.ts";
import { findWord, fold } from "../../results/spelling.ts";
import { type Entry, entriesOf, type Mapping, type Node, scalar } from "../document.ts";
import { DECISION, OPTION, POLICY } from "../keys.ts";
import { declaredNames } from "./declared.ts";
import { readEffects } from "./effects.ts";
import { readWords } from "./own-fields.ts";
import { keyNames, type Reader } from "./reader.ts";
import { readInteger, readYesNo } from "./values.ts";

const KINDS = ["yesNo", "option", "amount", "ship"] as const;
const BELONGS_TO = { options: "option", min: "amount", max: "amount", among: "ship", where: "ship" } as const;
const LARGEST = LIMITS.wholeNumber;

export function readOwnDecisions(reader: Reader, document: Mapping): OwnDecision[] {
  const taken = [...Object.keys(reader.game.spec.decisions ?? {}), ...keyNames(POLICY)];
  return declaredNames(reader, document, "decisions", taken).map((entry) => readDecision(reader, entry));
}

function readDecision(reader: Reader, entry: Entry): OwnDecision {
  const { key, at, value } = entry;
  const written = reader.fields(value, `the decision "${key}"`, keyNames(DECISION));
  if (written.kind === undefined && written.options === undefined)
    reader.complain(at, `The decision "${key}" needs a "kind": ${KINDS.join(", ")}.`);
  const kind = reader.word(written.kind, "kind", KINDS) ?? (written.options === undefined ? "yesNo" : "option");
  for (const [name, owner] of Object.entries(BELONGS_TO)) {
    const node = written[name as keyof typeof BELONGS_TO];
    if (node !== undefined && kind !== owner) reader.complain(node.at, `"${name}" goes with "kind: ${owner}".`);
  }
  const about = reader.text(written.about, "text");
  if (kind === "yesNo")
    return reader.named(entry, { about, kind, fallback: readYesNo(reader, written.fallback, "fallback") });
  if (kind === "amount") {
    if (written.max === undefined) reader.complain(at, `The decision "${key}" needs a "max".`);
    const min = readInteger(reader, written.min, "min", -LARGEST, LARGEST) ?? 0;
    const max = readInteger(reader, written.max, "max", min, LARGEST) ?? min;
    const fallback = readInteger(reader, written.fallback, "fallback", min, max) ?? min;
    return reader.named(entry, { about, kind, min, max, fallback });
  }
  if (kind === "ship") {
    if (written.fallback !== undefined)
      reader.complain(written.fallback.at, 'A choice of ship has no "fallback": with no policy, the first is taken.');
    const among = reader.word(written.among, "group", ["enemies", "friends"]) ?? "enemies";
    return reader.expressions<OwnDecision & { kind: "ship" }>(reader.named(entry, { about, kind, among }), {
      where: written.where,
    });
  }
  const options = readOptions(reader, written.options ?? scalar(null, at));
  const words = options.map(({ name }) => name);
  const fallback = reader.word(written.fallback, "option", words) ?? (words[0] as string);
  return reader.named(entry, { about, kind, options, fallback });
}

function readOptions(reader: Reader, node: Node): OwnOption[] {
  const entries =
    entriesOf(node).length > 0
      ? entriesOf(node)
      : readWords(reader, node, 'the "options"').map((key) => ({ key, at: node.at, value: scalar(null, node.at) }));
  const options = entries.slice(0, LIMITS.ownNames).map((entry) => {
    const { key, at, value } = entry;
    const written = reader.fields(value, `the option "${key}"`, keyNames(OPTION));
    if (key.includes(".")) reader.complain(at, "An option's name can't have a dot in it.");
    if (findWord(key, ["random"]))
      reader.complain(at, `"${fold(key)}" is how a policy asks for any option. Choose another name.`);
    const option = reader.named(entry, {
      about: reader.text(written.about, "text"),
      do: readEffects(reader, written.do),
    });
    reader.remember(option, "do", written.do ?? value);
    return reader.expressions<OwnOption>(option, { if: written.if });
  });
  if (entries.length > LIMITS.ownNames)
    reader.complain(node.at, `A decision is limited to ${LIMITS.ownNames} options.`);
  return options.length > 0 ? options : [{ name: "none", do: [] }];
}
