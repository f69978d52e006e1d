import { INTEGER } from "../../expr/types.ts";
import { SCENARIO_EVENTS } from "../contract/spec.ts";
import type { Layout } from "../count/layout.ts";
import type { Arrivals } from "../state/arrivals.ts";
import type { SideState } from "../state/entity.ts";
import { Referee } from "../state/referee.ts";
import { LastSideStanding, MostPoints, type VictoryRule } from "../state/victory.ts";
import type { Build } from "./build.ts";
import type { HouseRules } from "./house-rules.ts";
import type { Scopes } from "./scopes.ts";

const never = (): boolean => false;

function compileVictory(build: Build, scopes: Scopes, layout: Layout): VictoryRule {
  const { isFixed = never, isFleeing = never } = build.game.code;
  const { victory } = build.scenario;
  if (victory === undefined) return new LastSideStanding(isFixed, isFleeing);
  build.subject = "the count of points";
  scopes.facts.isCountingPoints = true;
  const scope = scopes.at({ who: "side" }, { refusal: "Points may be counted at any time, so they can't roll dice." });
  const code = scopes.compile(victory, "points", scope, INTEGER);
  scopes.facts.isCountingPoints = false;
  const pointsOf = build.link(["$side"], `return whole(${code}, ${build.site()});`) as (side: SideState) => number;
  build.defined.points = pointsOf;
  return new MostPoints(victory, isFixed, pointsOf, layout.pointsAt);
}

export function compileReferee(
  build: Build,
  scopes: Scopes,
  layout: Layout,
  houseRules: HouseRules,
  arrivals: Arrivals | undefined,
): Referee {
  const { battle, code, events } = build.game;
  const reactions = Object.hasOwn(events, "battleEnd")
    ? []
    : houseRules.reactions("battleEnd", SCENARIO_EVENTS.battleEnd);
  return new Referee(battle, build.fleets.sides[0] as SideState, {
    victory: compileVictory(build, scopes, layout),
    isFixed: code.isFixed ?? never,
    arrivals,
    playsUnopposed: code.playsUnopposed === true,
    onBattleEnd: reactions.length === 0 ? null : build.link([], reactions.join("\n")),
  });
}
