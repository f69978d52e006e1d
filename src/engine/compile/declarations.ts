import { KEYWORDS } from "../../expr/parse.ts";
import { Names } from "../../expr/scope.ts";
import { isPlainName } from "../../expr/tokens.ts";
import { findWord, quote } from "../../results/spelling.ts";
import type { Build } from "./build.ts";
import { COMMON_SHIP_FACTS, type Facts } from "./facts.ts";
import { checkRows } from "./tables.ts";

const RESERVED = [
  ...KEYWORDS,
  ..."yes no true false it value roll self target side enemy friends enemies ships sides battle rules params turn turns maxTurns battleNumber winner ending".split(
    " ",
  ),
];

/** Refuses counters and tables whose names would hide something, and tables with a gap or an overlap. */
export function checkDeclarations(build: Build, facts: Facts): void {
  const { counters, tables } = build.scenario;
  const { spec, events } = build.game;
  const declared = (...kinds: string[]): string[] => {
    const names = new Names();
    for (const kind of kinds) facts.declared(names, kind, "", "", false);
    return names.all();
  };
  const points = [spec.rolls, spec.values, spec.decisions, events].flatMap((group) => Object.values(group ?? {}));
  const inputs = points.flatMap(({ inputs = [] }) => inputs.filter(({ about }) => about).map(({ name }) => name));
  const bare = [...RESERVED, ...declared("battle", "pair"), ...Object.keys(spec.rolls), ...inputs];
  const onShip = [
    ...Object.keys(COMMON_SHIP_FACTS),
    "has",
    ...declared("ship", "pair"),
    ...Object.keys(spec.parts ?? {}),
  ];
  const taken = { battle: bare, ship: onShip, side: [...onShip, ...declared("side"), "ships", "enemy"] };
  for (const item of [...counters, ...tables]) {
    const others = taken["per" in item ? item.per : "battle"];
    if (!isPlainName(item.name))
      build.complain(
        item,
        "name",
        `${quote(item.name)} can't be written in an expression. Use letters, digits and hyphens.`,
      );
    else if (findWord(item.name, others) !== undefined)
      build.complain(item, "name", `The name "${item.name}" already means something. Choose another.`);
    others.push(item.name);
  }
  for (const table of tables) checkRows(build, table);
}
