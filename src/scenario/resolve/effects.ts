import { readsName } from "../../engine/compile/let.ts";
import type { Effect, EffectMap } from "../../results/scenario.ts";
import { fold } from "../../results/spelling.ts";
import { child, entriesOf, keysOf, type Node, textOf } from "../document.ts";
import { EFFECT, MOVE } from "../keys.ts";
import { keyNames, type Reader } from "./reader.ts";

const ACTIONS = ["do", "say", "shuffle", "run", "move"] as const;

export function readEffects(reader: Reader, node: Node | undefined): Effect[] {
  const items = reader.items(node);
  const effects = items.map((item): Effect => {
    if (item.kind === "map") return readEffectMap(reader, item);
    return reader.text(item, 'an effect, such as "self.hull -= 1"') ?? { let: [], do: [], else: [] };
  });
  for (const [i, item] of items.entries()) reader.remember(effects, i, item);
  return effects;
}

function readEffectMap(reader: Reader, node: Node): EffectMap {
  const problemsBefore = reader.problems.length;
  const written = reader.fields(node, "an effect", keyNames(EFFECT));
  if (ACTIONS.every((key) => written[key] === undefined) && reader.problems.length === problemsBefore)
    reader.complain(node.at, `This effect needs a "do".${written.let ? " A let holds only within its own map." : ""}`);
  if (written.where !== undefined && written.each === undefined)
    reader.complain(written.where.at, '"where" goes with "each". For a plain condition, write "if".');
  const map: EffectMap = {
    let: reader.bindings(written.let, "let"),
    do: readEffects(reader, written.do),
    else: readEffects(reader, written.else),
  };
  warnOfEarlyLet(reader, node);
  const { target, each, where, repeat, say, shuffle, run } = written;
  if (written.with !== undefined && run === undefined) reader.complain(written.with.at, '"with" goes with "run".');
  if (written.with !== undefined) map.with = reader.bindings(written.with, "with");
  if (written.move !== undefined) {
    map.move = readMove(reader, written.move);
    reader.remember(map, "move", written.move);
  }
  return reader.expressions(map, { if: written.if, target, each, where, repeat, say, shuffle, run });
}

/** What a `let` reads that would differ if it were worked out on the other side of each key. */
const DEPENDS_ON = { each: /\b(\d*d[\d%{(]|it\s*$|(draw|roll|ask)\s*\()/i, target: /\btarget\b/i };

/** A `let` that is written first looks as if it were worked out first. */
function warnOfEarlyLet(reader: Reader, node: Node): void {
  const keys = keysOf(node).map(fold);
  for (const [key, pattern] of Object.entries(DEPENDS_ON)) {
    const early = keys.indexOf("let") < keys.indexOf(key) ? entriesOf(child(node, "let")) : [];
    const found = early.find(({ value }) => pattern.test(textOf(value) ?? ""));
    if (found === undefined || readsName(textOf(child(node, "target")), found.key)) continue;
    const when = key === "each" ? "afresh for each of the group" : "after the new target is chosen";
    const message = `"${found.key}" is worked out ${when}. If that is meant, write "let" after "${key}". If not, put "${key}" inside the "do".`;
    reader.warnings.push({ ...found.at, message });
  }
}

function readMove(reader: Reader, node: Node): NonNullable<EffectMap["move"]> {
  const written = reader.fields(node, "a move", keyNames(MOVE));
  if (written.distance === undefined && node.kind === "map") reader.complain(node.at, 'A move needs a "distance".');
  return reader.expressions({ turns: "1", distance: "0" }, written);
}
