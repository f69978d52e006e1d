// Lets a person play one side of a battle. Nothing is kept between calls: each is given the seats and the moves so far.
import { seatedPolicy } from "../engine/compile/mixes.ts";
import { wordFor } from "../engine/contract/shapes.ts";
import { Ending } from "../engine/contract/spec.ts";
import { scoreFor } from "../engine/play/look-ahead.ts";
import { type Asking, Match } from "../engine/play/match.ts";
import { BattleFault } from "../expr/fault.ts";
import { type Opening, openingOf } from "../report/story/opening.ts";
import { LIMITS } from "../results/limits.ts";
import type { Forecast, Moment, Move, Seats, Standing } from "../results/match.ts";
import { InputError } from "../results/problems.ts";
import type { ReplayResult } from "../results/results.ts";
import type { Scenario } from "../results/scenario.ts";
import { findWord } from "../results/spelling.ts";
import type { MetricInfo } from "../results/tally.ts";
import { child, textOf } from "../scenario/document.ts";
import { loadScenario, type ScenarioInput } from "../scenario/load.ts";
import type { Override } from "../scenario/paths.ts";
import type { Arm, Source } from "../scenario/source.ts";
import { prospectsOf } from "../stats/prospects.ts";
import { expertSeats } from "../studies/expert-play.ts";
import { requireWhole } from "../studies/options.ts";
import { seatPolicy } from "../studies/policy-seat.ts";
import type { Host } from "./host.ts";

const CONFIDENCE = 0.95;
/** Rollouts pause this often, so that they can be stopped. */
const MILLISECONDS_AT_A_STRETCH = 100;

/** What there is to choose before a match. */
export interface Seating {
  sides: { name: string; ships: string[]; written: string; usual: string | null }[];
  policies: { name: string; about: string }[];
}

/** A standing, with what is needed to show it. */
export interface Played extends Standing {
  scenario: Scenario;
  catalogue: MetricInfo[];
  /** Every decision that can be put to a person. A quiet one is too minor for a replay to tell. */
  decisions: { name: string; isQuiet: boolean }[];
  /** Once it is over. In a series, `winner` is that of the last battle. */
  ending?: Opening & { winner: string | null };
}

function pathsOf(source: Source, variant: string | undefined): Override[] {
  return variant === undefined ? [] : source.variant(variant).overrides;
}

/** A side's `usual` policy is `expert`, unless there is none or the side names its own, as with `--play expert`. */
export async function seatingOf(host: Host, scenario: ScenarioInput, variant?: string): Promise<Seating> {
  const source = await loadScenario(host, scenario);
  const { document, builtIns } = source.layers;
  const names = source.names("policies");
  const expert = findWord("expert", names) ?? null;
  const overrides = pathsOf(source, variant);
  const unnamed = expertSeats(source, overrides).map(({ path }) => path);
  return {
    sides: source.resolve(overrides).scenario.sides.map((side) => ({
      name: side.name,
      ships: side.ships.map(({ name }) => name),
      written: seatedPolicy(side),
      usual: unnamed.includes(`sides.${side.name}.policy`) && seatedPolicy(side) === side.policy ? expert : null,
    })),
    policies: names.map((name) => ({
      name,
      about: textOf(child(child(document, "policies", name) ?? child(builtIns, "policies", name), "about")) ?? "",
    })),
  };
}

async function openMatch(
  host: Host,
  input: ScenarioInput,
  seats: Seats,
  logged: boolean,
): Promise<{ match: Match; arm: Arm }> {
  requireWhole("The battle's number", seats.battle, 0, LIMITS.battles);
  requireWhole("The side", seats.side, 0, 1);
  const source = await loadScenario(host, input);
  const paths = pathsOf(source, seats.variant);
  const written = source.resolve(paths);
  const overrides = written.scenario.sides.flatMap((side, i) => {
    const policy = seats.policies[i];
    return policy ? seatPolicy(side, policy, `The policy of ${side.name}`) : [];
  });
  const arm = overrides.length === 0 ? written : source.resolve([...paths, ...overrides]);
  return { match: new Match(source.game, arm.scenario, arm.settings.seed, seats, logged), arm };
}

/** A fault of the scenario's is told as one, with the rule that it is in. */
function blaming<Made>({ simulation }: Match, when: string, play: () => Made): Made {
  try {
    return play();
  } catch (error) {
    if (!(error instanceof BattleFault)) throw error;
    const subject = simulation.program.build.sites[error.site ?? -1]?.subject ?? "the battle";
    throw new InputError(`In turn ${simulation.game.battle.turn}${when}, ${subject} stopped: ${error.message}.`);
  }
}

export async function playOn(
  host: Host,
  input: ScenarioInput,
  seats: Seats,
  moves: readonly Move[],
  asking: Asking,
): Promise<Played> {
  const { match, arm } = await openMatch(host, input, seats, true);
  const { scenario, catalogue } = arm;
  const { simulation } = match;
  const { build, layout } = simulation.program;
  const standing = blaming(match, "", () => match.playOn(moves, asking));
  const decisions = Object.entries(build.decisions).flatMap(([name, { quiet = false, kind }]) =>
    layout.isInPlay(name) ? [{ name, isQuiet: quiet && kind !== "pick" }] : [],
  );
  const played = { ...standing, scenario, catalogue, decisions };
  if (standing.question !== undefined) return played;
  const { battle } = simulation.game;
  const winner = battle.winner?.name ?? null;
  const end = { winner, ending: wordFor(Ending, battle.ending), turns: battle.turn, values: simulation.values() };
  return { ...played, ending: { ...openingOf({ ...end, scenario, events: standing.events } as ReplayResult), winner } };
}

export interface ForecastRequest {
  at: Moment;
  /** Null stands for whatever the policy's lines answer. Of answers that do equally well, the first is called best. */
  answers: readonly (number | null)[];
  /** For each answer. There are fewer if `seconds` run out first. */
  rollouts: number;
  seconds?: number;
}

/** Plays each answer out, on dice that the battle itself will never have. After it, both sides follow their policies' lines. */
export async function forecast(
  host: Host,
  input: ScenarioInput,
  seats: Seats,
  moves: readonly Move[],
  { at, answers, rollouts, seconds = Number.POSITIVE_INFINITY }: ForecastRequest,
  { signal, onProgress }: { signal?: AbortSignal; onProgress?: (share: number) => void } = {},
): Promise<Forecast> {
  requireWhole("The number of rollouts", rollouts, 1, LIMITS.rollouts);
  const { match } = await openMatch(host, input, seats, false);
  blaming(match, "", () => match.goTo(moves, at, answers));
  const tried = answers.map((answer) => ({ answer, scores: [] as number[] }));
  const start = performance.now();
  let [done, share, pausedAt] = [0, 0, start];
  while (share < 1) {
    for (const { answer, scores } of tried) {
      scores.push(
        scoreFor(
          seats.side,
          blaming(match, " of a battle played out from here", () => match.rollOut(at.step, answer, done)),
        ),
      );
      if (performance.now() - pausedAt < MILLISECONDS_AT_A_STRETCH) continue;
      onProgress?.(share);
      await new Promise((resolve) => setTimeout(resolve));
      signal?.throwIfAborted();
      pausedAt = performance.now();
    }
    share = Math.max(++done / rollouts, (performance.now() - start) / (1000 * seconds));
  }
  return { rollouts: done, prospects: prospectsOf(tried, CONFIDENCE) };
}
