import type { PlanMix } from "../../engine/play/plan.ts";
import type { Skill } from "../../results/explanation.ts";
import { fingerprint } from "../../results/fingerprint.ts";
import type { Estimate } from "../../results/results.ts";
import type { SideSetup } from "../../results/scenario.ts";
import { findWord } from "../../results/spelling.ts";
import type { ArmTally } from "../../results/tally.ts";
import { child, keysOf } from "../../scenario/document.ts";
import { bonferroni } from "../../stats/critical.ts";
import { estimate } from "../../stats/estimates.ts";
import { seatPolicy } from "../policy-seat.ts";
import type { Arena } from "../search/arena.ts";
import { SIDES } from "../search/equilibrium.ts";
import { commonest } from "../search/gain.ts";
import { ResponseSearch } from "../search/response.ts";
import { seatOne } from "../search/seating.ts";
import { matchAsWritten } from "../search/written.ts";
import type { Contender, Study } from "../study.ts";

/** The arms in which one side plays otherwise, by the name of that way of playing. */
async function waysOfPlaying(study: Study, arena: Arena, side: 0 | 1, budget: number): Promise<Map<string, Contender>> {
  const { arm } = arena;
  const written = matchAsWritten(arm.scenario);
  const search = new ResponseSearch(arena, {
    side,
    start: commonest(written[side]),
    enemy: written[1 - side] as PlanMix,
    budget,
  });
  const named = {
    random: "random",
    default: keysOf(child(study.source.layers.builtIns, "policies"))[0],
    expert: findWord("expert", study.source.names("policies")),
  };
  const setup: SideSetup = arm.scenario.sides[side];
  const ways = Object.entries(named).flatMap(([way, policy]): [string, Contender][] =>
    policy === undefined ? [] : [[way, arm.amended(seatPolicy(setup, policy, "explain"))]],
  );
  const found = await search.run();
  return new Map([
    ...ways,
    ["asWritten", arm],
    ["strong", found.lines.length === 0 ? arm : seatOne(study, arena, side, found)],
  ]);
}

/**
 * Each side's edge when it plays badly and well, against the other as written. `searches` is the battles of both
 * searches together, and `battles` those for each figure. It also gives the tally of the scenario as written.
 */
export async function skillOf(
  study: Study,
  arena: Arena,
  { searches, battles }: { searches: number; battles: number },
  onFighting: (battles: number) => void,
): Promise<{ skill: Record<string, Skill>; asWritten: ArmTally }> {
  const tallies = new Map<string, Promise<ArmTally>>();
  const tallyOf = (arm: Contender): Promise<ArmTally> => {
    const key = fingerprint(arm.scenario);
    if (!tallies.has(key)) {
      onFighting(battles);
      tallies.set(
        key,
        study.fightAll([arm], 0, battles).then(({ arms }) => arms[0] as ArmTally),
      );
    }
    return tallies.get(key) as Promise<ArmTally>;
  };
  const bySide: Map<string, Contender>[] = [];
  for (const side of SIDES) bySide.push(await waysOfPlaying(study, arena, side, searches / 2));

  const skills = bySide.map(async (ways, side): Promise<[string, Skill]> => {
    const name = arena.arm.scenario.sides[side]?.name as string;
    const fought = await Promise.all([...ways.values()].map(tallyOf));
    const edges = (confidence: number): Estimate[] =>
      fought.map((tally) => estimate({ name: `edge.${name}`, kind: "quantity" }, tally, confidence));
    // The best of several owes something to luck, so its interval is one that holds for them all.
    const strong = edges(bonferroni(study.confidence, new Set(fought).size)).reduce((best, edge) =>
      (edge.value as number) > (best.value as number) ? edge : best,
    );
    const figures = edges(study.confidence);
    return [name, { ...Object.fromEntries([...ways.keys()].map((way, i) => [way, figures[i]])), strong } as Skill];
  });
  const [asWritten, ...entries] = await Promise.all([tallyOf(arena.arm), ...skills]);
  return { skill: Object.fromEntries(entries), asWritten };
}
