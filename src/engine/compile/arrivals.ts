import { compile } from "../../expr/compile.ts";
import { parseExpression } from "../../expr/parse.ts";
import { ExpressionError } from "../../expr/syntax.ts";
import { describeType } from "../../expr/types.ts";
import { SCENARIO_EVENTS } from "../contract/spec.ts";
import { Arrivals, type Timetable } from "../state/arrivals.ts";
import type { Build } from "./build.ts";
import type { HouseRules } from "./house-rules.ts";
import { type Scopes, withTarget } from "./scopes.ts";

const SHIP = { who: "ship" } as const;

/** Undefined if every ship starts on the table. */
export function compileArrivals(build: Build, scopes: Scopes, houseRules: HouseRules): Arrivals | undefined {
  const reactions = Object.hasOwn(build.game.events, "arrived")
    ? []
    : houseRules.reactions("arrived", SCENARIO_EVENTS.arrived);
  const ships = build.fleets.ships.filter(({ $arrivesLater }) => $arrivesLater);
  if (ships.length === 0) return undefined;
  const setups = build.scenario.sides.flatMap((side) => side.ships);
  const turn = `counters[$s.countersAt + ${build.claimSlots("ship", [{ reset: "battle", start: () => 0 }])}]`;
  const [plans, tests, rolled]: [string[], string[], string[]] = [[], [], []];
  for (const { index, name } of ships) {
    const setup = setups[index] as { arrives: string };
    build.subject = `the arrival of "${name}"`;
    build.at(setup, "arrives", () => {
      const node = parseExpression(setup.arrives);
      const { code, type } = compile(node, scopes.at(SHIP, { stream: "arrival", teller: "arrives" }));
      if (type.kind === "word")
        throw new ExpressionError(`Expected a turn, dice or a condition, but this is ${describeType(type)}.`, 0);
      if (node.kind === "number" && node.value > build.scenario.maxTurns)
        build.warn(`"${name}" never arrives: the battle ends after turn ${build.scenario.maxTurns}.`);
      // A plain number goes in an array, so that a sweep over it compiles once.
      const due = node.kind === "number" ? `numbers[${build.store(`arrival ${index}`, () => [node.value])}]` : code;
      if (type.kind !== "yesNo" && code.includes("streamsAt")) rolled.push(`$s.index === ${index}`);
      if (type.kind === "yesNo") tests.push(`case ${index}: ${withTarget(SHIP, `return ${code};`)}`);
      else plans.push(`case ${index}: ${withTarget(SHIP, `${turn} = whole(${due}, ${build.site()}); return;`)}`);
    });
  }
  const timetable = {
    plan: build.link(["$s"], `switch ($s.index) { ${plans.join("\n")} }`),
    isRolled: build.link(["$s"], `return ${rolled.join(" || ") || false};`),
    isDue: build.link(["$s"], `switch ($s.index) { ${tests.join("\n")} } return battle.turn >= ${turn};`),
    onArrived: build.link(["$s"], reactions.join("\n")),
  };
  return new Arrivals(build.game, ships, timetable as Timetable);
}
