import type { Effect, EffectMap } from "../../results/scenario.ts";
import type { Node } from "../document.ts";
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
    reader.complain(node.at, 'This effect needs a "do".');
  if (written.where !== undefined && written.each === undefined)
    reader.complain(written.where.at, '"where" goes with "each". For a plain condition, write "if".');
  const map: EffectMap = {
    let: reader.bindings(written.let, "let"),
    do: readEffects(reader, written.do),
    else: readEffects(reader, written.else),
  };
  const { target, each, where, repeat, say, shuffle, run } = written;
  if (written.with !== undefined && run === undefined) reader.complain(written.with.at, '"with" goes with "run".');
  if (written.with !== undefined) map.with = reader.bindings(written.with, "with");
  if (written.move !== undefined) {
    map.move = readMove(reader, written.move);
    reader.remember(map, "move", written.move);
  }
  return reader.expressions(map, { if: written.if, target, each, where, repeat, say, shuffle, run });
}

function readMove(reader: Reader, node: Node): NonNullable<EffectMap["move"]> {
  const written = reader.fields(node, "a move", keyNames(MOVE));
  if (written.distance === undefined && node.kind === "map") reader.complain(node.at, 'A move needs a "distance".');
  return reader.expressions({ turns: "1", distance: "0" }, written);
}
