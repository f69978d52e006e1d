import { findWord } from "../../results/spelling.ts";
import { Destination } from "../contract/destination.ts";
import { DESTINATION, hasDestinations, parsePoint } from "../contract/own-vocabulary.ts";
import type { Procedure } from "../contract/rule-set.ts";
import { wordSetOf } from "../contract/shapes.ts";
import { Edge } from "../contract/spec.ts";
import type { Build } from "./build.ts";
import type { DecisionContext } from "./decisions/answering.ts";
import { compileDecision } from "./decisions/decision.ts";
import { policiesBehind } from "./mixes.ts";

/** The order that needs a destination, in any game that has it. */
const MAKE_FOR = "makeFor";

const nowhere = (): null => null;

/** What `battle.destinationOf` calls. */
export function compileDestinations(context: DecisionContext): Procedure {
  const { build } = context;
  const { game, scenario } = build;
  const point = build.decisions[DESTINATION];
  const isOwn = scenario.decisions?.some(({ name }) => name === DESTINATION);
  if (!hasDestinations(game) || isOwn || point?.kind !== "option") return nowhere;
  refuseAimless(build);
  const { words } = wordSetOf(point.options);
  const unit = game.code.chart?.unit ?? 1;
  const places = words.map((name, word) => {
    if (word === Edge.none) return null;
    const edge = wordSetOf(Edge).words.indexOf(name);
    const spot = { name, at: parsePoint(name) ?? ([0, 0] as [number, number]), radius: 0 };
    return new Destination(scenario.zones?.find((zone) => zone.name === name) ?? spot, unit, Math.max(edge, Edge.none));
  });
  const ships = scenario.sides.flatMap((side) => side.ships);
  const usual = build.store("destinations", () => ships.map(({ destination }) => words.indexOf(destination ?? "none")));
  const { decide } = compileDecision(context, DESTINATION, point);
  return build.link(
    ["$s"],
    `const word = ${build.define("decision", decide)}($s);
    return ${build.define("places", places)}[word === ${Edge.none} ? numbers[${usual} + $s.index] : word];`,
  );
}

/** Refuses a line that says `makeFor` where no ship that could take it has anywhere to go. */
function refuseAimless(build: Build): void {
  const { scenario } = build;
  const ships = scenario.sides.flatMap((side) => side.ships);
  const isOwnOption = scenario.houseRules.some(({ parts }) =>
    parts.some((part) => "name" in part && findWord(part.name, [MAKE_FOR])),
  );
  for (const { name, decisions } of isOwnOption ? [] : scenario.policies) {
    if (decisions.some(({ decision }) => decision === DESTINATION)) continue;
    const followers = ships.filter(({ policy }) => policiesBehind(scenario, policy).includes(name));
    const aimless = followers.filter(({ destination }) => destination === undefined);
    for (const { lines } of decisions.filter(({ builtIn }) => !builtIn)) {
      const line = lines.find((one) => typeof one.do === "string" && findWord(one.do, [MAKE_FOR]));
      const isAlways = line === lines[0] && line?.if === undefined;
      if (line === undefined || aimless[0] === undefined || (!isAlways && aimless.length < followers.length)) continue;
      const advice = 'Give the ship or its policy a "destination": an edge, a zone, or a point as [x, y].';
      build.complain(line, "do", `"${aimless[0].name}" has nowhere to make for. ${advice}`);
    }
  }
}
