import { KEYWORDS } from "../../expr/parse.ts";
import { isPlainName } from "../../expr/tokens.ts";
import { fold, quote } from "../../results/spelling.ts";
import { isAdded } from "../contract/own-vocabulary.ts";
import type { Build } from "./build.ts";
import { COMMON_SHIP_FACTS, type Facts, layered } from "./facts.ts";
import { checkRows } from "./tables.ts";

const RESERVED = [
  ...KEYWORDS,
  ..."yes no true false it value roll self target side enemy friends enemies ships sides battle rules params turn turns maxTurns battleNumber winner ending".split(
    " ",
  ),
];

/** Refuses a name of the scenario's own that would hide something, and a table whose rows are at fault. */
export function checkDeclarations(build: Build, facts: Facts): void {
  const { counters, tables, fields = [], rolls = [], values = [] } = build.scenario;
  const { spec, events } = build.game;
  const released = (names: readonly string[]): string[] => names.filter((name) => !isAdded(spec, name));
  const declared = (...kinds: string[]): string[] => {
    const group = layered();
    for (const kind of kinds) facts.declared(group, kind, "", "", false);
    return released(group.names.all());
  };
  const points = [spec.rolls, spec.values, spec.decisions, events].flatMap((group) => Object.values(group ?? {}));
  const inputs = points.flatMap(({ inputs = [] }) => inputs.filter(({ about }) => about).map(({ name }) => name));
  const bare = [...RESERVED, ...declared("battle", "pair"), ...released([...Object.keys(spec.rolls), ...inputs])];
  const onShip = [
    ...Object.keys(COMMON_SHIP_FACTS),
    "has",
    ...declared("ship", "pair"),
    ...Object.keys(spec.parts ?? {}),
  ];
  const folded = (...names: string[][]): Set<string> => new Set(names.flat().map(fold));
  const taken = {
    battle: folded(bare),
    ship: folded(onShip),
    side: folded(onShip, declared("side"), ["ships", "enemy"]),
  };
  const ofSides = counters.filter(({ per }) => per === "side").map(({ name }) => name);
  for (const item of [...counters, ...tables, ...fields, ...rolls, ...values]) {
    const others =
      "kind" in item ? folded([...taken.ship, "start"], ofSides) : taken["per" in item ? item.per : "battle"];
    if (!isPlainName(item.name))
      build.complain(
        item,
        "name",
        `${quote(item.name)} can't be written in an expression. Use letters, digits and hyphens.`,
      );
    else if (others.has(fold(item.name)))
      build.complain(item, "name", `The name "${item.name}" already means something. Choose another.`);
    others.add(fold(item.name));
  }
  for (const table of tables) checkRows(build, table);
}
