// Prints the seconds that one unit of work takes: a plain battle, a turn, a restore or a rollout. It reaches inside the
// engine, so main.ts bundles it as the library is bundled, and runs it in a process of its own.
import { readFileSync } from "node:fs";
import { type Game, gameOf } from "../src/engine/contract/rule-set.ts";
import { Column } from "../src/engine/count/layout.ts";
import { Position } from "../src/engine/play/position.ts";
import { Simulation } from "../src/engine/simulation.ts";
import { counts } from "../src/engine/state/memory.ts";
import { Snapshot } from "../src/engine/state/snapshot.ts";
import type { Scenario } from "../src/results/scenario.ts";
import { BUILT_IN } from "../src/rulesets/index.ts";
import { WasmBackend } from "../src/run/wasm-backend.ts";

const SECONDS = 3;
const RESTORES = 500;
const ROLLOUTS_IN_TURN = 32;

const [unit, file] = process.argv.slice(2) as [string, string];
const scenario: Scenario = JSON.parse(readFileSync(file, "utf8"));
const game = gameOf((await BUILT_IN[scenario.ruleset.id]?.())?.default) as Game;
const simulation = new Simulation(game, scenario, { branches: unit === "rollout" });
const { loop } = simulation;
const { battle } = game;
const [snapshot, position] = [new Snapshot(simulation.program), new Position(loop)];

/** Each fights one trial, and gives the units of work that it did. */
const TRIALS: Record<string, (trial: number) => number> = {
  turn(trial) {
    loop.reset(trial, 1);
    loop.open();
    loop.playToEnd();
    return battle.turn;
  },
  restore(trial) {
    loop.reset(trial, 1);
    loop.open();
    snapshot.save();
    for (let i = 0; i < RESTORES; i++) snapshot.restorePlay();
    return RESTORES;
  },
  // From a decision of every turn, as look-ahead does, with the cost of getting there.
  rollout(trial) {
    let rollouts = 0;
    loop.reset(trial, 1);
    loop.open();
    while (!battle.over) {
      position.save(false);
      if (position.trail.length > 0) {
        const step = (trial + battle.turn) % position.trail.length;
        position.returnTo(step);
        for (let dice = 0; dice < ROLLOUTS_IN_TURN; dice++) position.rollOut(step, position.legal[0] as number, dice);
        rollouts += ROLLOUTS_IN_TURN;
      }
      position.resume();
    }
    return rollouts;
  },
};

const work = TRIALS[unit];
if (work !== undefined) {
  simulation.fight = (trial) => {
    counts[Column.turns] = work(trial);
    return counts;
  };
}
simulation.activate(1);
const backend = new WasmBackend(simulation, { insists: true });
backend.activate();

let trial = 0;
function secondsForEach(): number {
  const started = performance.now();
  let units = 0;
  while (performance.now() - started < 500 * SECONDS) {
    for (let i = 0; i < 20; i++) {
      const row = backend.fight(trial++);
      units += work === undefined ? 1 : (row[Column.turns] as number);
    }
  }
  return (performance.now() - started) / 1000 / units;
}

// The first half warms up.
secondsForEach();
console.log(secondsForEach());
