import type { CompileOptions } from "../engine/compile/program.ts";
import { CompiledJob } from "../engine/compiled-job.ts";
import type { RuleSet } from "../engine/contract/rule-set.ts";
import type { Log } from "../engine/log.ts";
import { Position } from "../engine/play/position.ts";
import { fightReturningToEachDecision } from "../engine/play/returning.ts";
import { Simulation } from "../engine/simulation.ts";
import { Snapshot } from "../engine/state/snapshot.ts";
import { fightStrictly } from "../engine/strict/vet.ts";
import type { ScenarioInput } from "../node/open.ts";
import { linesOf } from "../node/plug-ins/source-lines.ts";
import { storyText } from "../report/story/text.ts";
import type { Scenario } from "../results/scenario.ts";
import type { ArmTally } from "../results/tally.ts";
import { type Source, setPath } from "../scenario/source.ts";
import { sourceFor } from "./stage.ts";
import { checkState } from "./state-check.ts";

export interface ConformanceOptions {
  /** Scenarios that between them use most of the rules. */
  scenarios: readonly ScenarioInput[];
  /** A scenario whose two sides are alike in every way. */
  mirror?: ScenarioInput;
  /** How many battles each check fights in each scenario. The mirror match fights 200 times as many. */
  battles?: number;
}

/** One thing that must hold. `run` throws if it doesn't. Give each to your test runner. */
export interface ConformanceCheck {
  name: string;
  run(): void;
}

const SEED = 20;
const MOST_STANDARD_ERRORS = 4.5;

function demand(holds: boolean, message: string): void {
  if (!holds) throw new Error(message);
}

function demandSame(a: Record<string, unknown>, b: Record<string, unknown>, what: string): void {
  const name = Object.keys(a).find((key) => a[key] !== b[key]);
  demand(name === undefined, `${what}: ${name} was ${a[name ?? ""]}, then ${b[name ?? ""]}.`);
}

function start(source: Source, scenario: Scenario, options?: CompileOptions): Simulation {
  const simulation = new Simulation(source.game, scenario, options);
  simulation.activate(SEED);
  return simulation;
}

function valuesOf(simulation: Simulation, trial: number): Record<string, number | null> {
  simulation.fight(trial);
  return simulation.values();
}

/** Fights a trial, and calls `between` before each turn and after the last. */
function stepThrough(simulation: Simulation, trial: number, between: () => void): Record<string, number | null> {
  const { battle } = simulation.game;
  for (let number = 1; number <= battle.series; number++) {
    simulation.begin(trial, number);
    for (between(); !battle.over; between()) simulation.playTurn();
    simulation.end();
  }
  simulation.program.metrics.read();
  return simulation.values();
}

function keepsInvariants(source: Source, scenario: Scenario, trials: number[]): void {
  const simulation = start(source, scenario);
  const { battle, code } = source.game;
  for (const trial of trials) {
    stepThrough(simulation, trial, () => {
      checkState(source.game);
      const fault = code.invariant?.();
      demand(fault === undefined, `In battle ${trial}, turn ${battle.turn}: ${fault}.`);
      demand(battle.turn <= battle.maxTurns, `Battle ${trial} ran past its turn limit.`);
      demand(battle.over || battle.goesOn(), `Battle ${trial} goes on with a side gone.`);
    });
  }
}

function tally(source: Source, scenario: Scenario, battles: number): ArmTally {
  const result = new CompiledJob(source.game, { arms: [scenario], seed: SEED }).run(0, battles);
  if ("fault" in result) throw new Error(`Battle ${result.fault.trial} failed: ${result.fault.message}`);
  return result.tally.arms[0] as ArmTally;
}

type Check = (source: Source, scenario: Scenario, trials: number[]) => void;

const CHECKS: Record<string, Check> = {
  "every battle ends, and breaks no invariant": keepsInvariants,

  "random legal play breaks no invariant"(source, { sides }, trials) {
    const owners = sides.flatMap(({ name, ships }) => [`sides.${name}`, ...ships.map((ship) => ship.name)]);
    keepsInvariants(
      source,
      source.resolve(owners.map((owner) => setPath(`${owner}.policy`, "random", "conformance"))).scenario,
      trials,
    );
  },

  "a reset battle equals a fresh one"(source, scenario, trials) {
    const reused = start(source, scenario);
    const inOrder = trials.map((trial) => valuesOf(reused, trial));
    for (const trial of trials.toReversed()) {
      const simulation = trial % 4 === 0 ? start(source, scenario) : reused;
      simulation.activate(SEED);
      demandSame(inOrder[trial] ?? {}, valuesOf(simulation, trial), `Battle ${trial} depends on the one before`);
    }
  },

  "a logged battle equals a silent one"(source, scenario, trials) {
    const [silent, logged] = [start(source, scenario), start(source, scenario, { logged: true })];
    for (const trial of trials.slice(0, Math.ceil(trials.length / 4))) {
      silent.activate(SEED);
      const expected = valuesOf(silent, trial);
      logged.activate(SEED);
      demandSame(expected, valuesOf(logged, trial), `Logging changes battle ${trial}`);
    }
  },

  "save and restore between turns changes nothing"(source, scenario, trials) {
    const simulation = start(source, scenario);
    const snapshot = new Snapshot(simulation.program);
    for (const trial of trials.slice(0, Math.ceil(trials.length / 4))) {
      const expected = valuesOf(simulation, trial);
      const interrupted = stepThrough(simulation, trial, () => {
        snapshot.save();
        // Another battle in between overwrites any state that was not declared.
        simulation.begin(trial + trials.length, 1);
        for (let turn = 0; turn < 3 && !simulation.game.battle.over; turn++) simulation.playTurn();
        snapshot.restoreTallies();
        snapshot.restorePlay();
      });
      demandSame(expected, interrupted, `Restoring changes battle ${trial}`);
    }
  },

  "returning to any decision, and giving the same answer, gives the same battle"(source, scenario, trials) {
    const plain = start(source, scenario);
    const expected = trials.map((trial) => valuesOf(plain, trial));
    const branching = start(source, scenario, { branches: true });
    const position = new Position(branching.loop);
    for (const trial of trials) {
      const values = fightReturningToEachDecision(branching, position, trial);
      demandSame(expected[trial] ?? {}, values, `Returning to decisions changes battle ${trial}`);
    }
  },

  "rates add up"(source, scenario, trials) {
    const simulation = start(source, scenario);
    const ships = scenario.sides.flatMap((side) => side.ships);
    for (const trial of trials) {
      const values = Object.entries(valuesOf(simulation, trial));
      for (const prefixes of [["win.", "draw"], ["ending."], ...ships.map(({ name }) => [`fate.${name}.`])]) {
        const parts = values.filter(([name]) =>
          prefixes.some((prefix) => (prefix === "draw" ? name === prefix : name.startsWith(prefix))),
        );
        const total = parts.reduce((sum, [, value]) => sum + (value ?? 0), 0);
        demand(total === 1, `In battle ${trial}, ${prefixes.join(" and ")} add up to ${total}.`);
      }
    }
  },
};

function mirrorIsEven(source: Source, battles: number): void {
  const { kinds } = tally(source, source.resolve().scenario, battles);
  const [first = 0, second = 0] = [0, 1].map((side) =>
    kinds.reduce((sum, [outcome, , times]) => sum + (outcome === side ? times : 0), 0),
  );
  demand(
    first + second >= battles / 20,
    `Only ${first + second} of ${battles} battles had a winner, too few to judge.`,
  );
  demand(
    Math.abs(first - second) <= MOST_STANDARD_ERRORS * Math.sqrt(first + second),
    `The sides won ${first} and ${second} battles.`,
  );
}

/** What every rule set must pass. */
export function conformanceChecks(
  ruleSet: Pick<RuleSet, "id">,
  { scenarios, mirror, battles = 100 }: ConformanceOptions,
): ConformanceCheck[] {
  const trials = Array.from({ length: battles }, (_, trial) => trial);
  const opened = scenarios.map((input) => {
    const source = sourceFor(ruleSet, input);
    return { source, scenario: source.resolve().scenario };
  });
  const checksOf = (group: Record<string, Check>): ConformanceCheck[] =>
    opened.flatMap(({ source, scenario }) =>
      Object.entries(group).map(([name, check]) => ({
        name: `${scenario.name}: ${name}`,
        run: () => check(source, scenario, trials),
      })),
    );
  const mirrors = mirror === undefined ? [] : [mirror];
  return [
    ...checksOf(CHECKS),
    ...mirrors.map((input) => ({
      name: "a mirror match is even",
      run: () => mirrorIsEven(sourceFor(ruleSet, input), 200 * battles),
    })),
    // Last, since a game that has been watched stays slower.
    ...checksOf({
      "strict battles find no mistake": ({ game }, scenario) => fightStrictly(game, scenario, linesOf),
    }),
  ];
}

/** One battle as a story, to keep as a golden file. */
export function playthrough(ruleSet: Pick<RuleSet, "id">, scenario: ScenarioInput, battle = 0): string {
  const source = sourceFor(ruleSet, scenario);
  const arm = source.resolve();
  const simulation = new Simulation(source.game, arm.scenario, { logged: true });
  simulation.activate(arm.settings.seed);
  simulation.fight(battle);
  return storyText((source.game.battle.log as Log).story(), { detail: true });
}
