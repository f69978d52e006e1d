import { LIMITS } from "../../results/limits.ts";
import type { Victory } from "../../results/scenario.ts";
import { child, entriesOf, isBlank, type Mapping } from "../document.ts";
import { VICTORY } from "../keys.ts";
import { keyNames, type Reader } from "./reader.ts";
import { readInteger, readYesNo } from "./values.ts";

const LARGEST = LIMITS.wholeNumber;

export function readVictory(reader: Reader, document: Mapping): Victory | undefined {
  const node = child(document, "victory");
  if (node === undefined || isBlank(node)) return undefined;
  const written = reader.fields(node, "victory", keyNames(VICTORY));
  if (written.points === undefined && node.kind === "map") reader.complain(node.at, '"victory" needs "points".');
  for (const side of entriesOf(child(document, "sides"))) {
    for (const { key, at, value } of entriesOf(side.value)) {
      if (!/^on[ _-]?(escape|turn[ _-]?limit)$/i.test(key) || isBlank(value)) continue;
      const advice = `Take it out, or if it comes from an included file, write "${key}:" with no value.`;
      reader.complain(at, `With "victory", points decide every ending, so "${key}" would do nothing. ${advice}`);
    }
  }
  const victory: Victory = {
    points: "0",
    winBy: readInteger(reader, written.winBy, "winBy", 1, LARGEST) ?? 1,
    endsAt: readInteger(reader, written.endsAt, "endsAt", -LARGEST, LARGEST),
    playOn: readYesNo(reader, written.playOn, "playOn"),
  };
  return reader.expressions(victory, { points: written.points });
}
