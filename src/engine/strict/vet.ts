// A few battles, fought with every value checked, catch the slips that JavaScript would let become wrong figures.
import { ProductError } from "../../results/problems.ts";
import type { Scenario } from "../../results/scenario.ts";
import type { Game } from "../contract/rule-set.ts";
import { plugInLineOf, type SourceLine, showLine } from "../faults.ts";
import { heartbeat } from "../heartbeat.ts";
import { Simulation } from "../simulation.ts";
import { Breach } from "./breach.ts";
import { checkBattleCalls, checkPointCalls, withCheckedAnswers } from "./calls.ts";
import { forbidChance } from "./chance.ts";
import { Patches } from "./patches.ts";
import { vetRestoring } from "./restoring.ts";
import { StateWatch } from "./state.ts";
import { type LineReader, UndeclaredProperties } from "./undeclared.ts";

/** As `fightStrictly`, for one game. */
export type StrictFighter = (scenario: Scenario, warn: Warn) => boolean;

type Warn = (message: string) => void;

const SEED = 1;
const MOST_BATTLES = 20;
/** Counted for each ship, so that a large fleet takes no longer. */
const MOST_SHIP_TURNS = 2000;
/** The many points of a sweep run much the same code. */
const MOST_SCENARIOS = 12;
const STACK_FRAMES = 50;

const fighterByGame = new WeakMap<Game, StrictFighter>();
const passedByGame = new WeakMap<Game, Set<string>>();

/** A plug-in's loader may have a better way to fight its strict battles than with the game itself. */
export function setStrictFighter(game: Game, fighter: StrictFighter): void {
  fighterByGame.set(game, fighter);
}

type Verdict = "passed" | "cut short" | Breach;

class OutOfTurns extends Error {}

class StrictBattles {
  private readonly simulation: Simulation;
  readonly undeclared: UndeclaredProperties;
  private readonly state: StateWatch;
  private turnsLeft = 0;

  constructor(game: Game, scenario: Scenario, patches: Patches, linesOf: LineReader) {
    const playTurn = (): void => {
      heartbeat();
      this.turnsLeft -= game.battle.ships.length;
      if (this.turnsLeft < 0) throw new OutOfTurns();
      this.state.check();
      game.code.playTurn();
      this.state.check();
    };
    const code = { ...withCheckedAnswers(game, () => this.state), playTurn };
    this.simulation = new Simulation({ ...game, code, compiled: new Map() }, scenario);
    this.undeclared = new UndeclaredProperties(patches, linesOf);
    this.state = new StateWatch(game, this.simulation.program, patches, this.undeclared);
    checkBattleCalls(this.simulation.program, this.state, patches);
    checkPointCalls(game, this.simulation.program, this.state);
    forbidChance(patches);
  }

  judge(): Verdict {
    try {
      this.simulation.activate(SEED);
      const trials = Array.from({ length: MOST_BATTLES }, (_, trial) => trial);
      const first = this.fight(trials);
      const again = this.fight([...first.keys()].reverse());
      const isRepeated = [...again].every(([trial, counts]) => counts === first.get(trial));
      return this.undeclared.firstMistake() ?? (isRepeated ? "passed" : this.notRepeated());
    } catch (error) {
      // An undefined or a NaN does its harm some lines later. Any other error is left to the real battles, whose
      // numbers can be replayed.
      const cause = this.undeclared.firstMistake() ?? this.state.firstWrong();
      return cause ?? (error instanceof Breach ? error : "cut short");
    }
  }

  /** What each trial counted, for as many as there are turns for. */
  private fight(trials: readonly number[]): Map<number, string> {
    const counted = new Map<number, string>();
    this.turnsLeft = MOST_SHIP_TURNS;
    try {
      for (const trial of trials) {
        this.simulation.fight(trial);
        this.state.check();
        counted.set(trial, Object.values(this.simulation.values()).join());
      }
    } catch (error) {
      if (!(error instanceof OutOfTurns)) throw error;
    }
    return counted;
  }

  private notRepeated(): Breach {
    return (
      this.undeclared.firstNote() ??
      new Breach(
        "A battle went otherwise when it was fought again on the same dice. Keep all that changes in declared state, " +
          "not in a variable of the module or in rules, and take every chance from a declared roll.",
      )
    );
  }
}

/**
 * Fights a few strict battles, and throws a `ProductError` with the plug-in's line if it breaks its contract.
 * It may take over the thread's state, as `Simulation.activate` does.
 */
export function vetPlugIn(game: Game, scenario: Scenario, warn: Warn): void {
  const passed = passedByGame.get(game) ?? new Set();
  const key = JSON.stringify(scenario);
  if (passed.size >= MOST_SCENARIOS || passed.has(key)) return;
  const hasPassed = fighterByGame.get(game)?.(scenario, warn) ?? fightStrictly(game, scenario, () => [], warn);
  vetRestoring(game, scenario);
  if (hasPassed) passedByGame.set(game, passed.add(key));
}

/** As `vetPlugIn`, whatever has passed before. Gives false if some other error cut the battles short. */
export function fightStrictly(game: Game, scenario: Scenario, linesOf: LineReader, warn?: Warn): boolean {
  const patches = new Patches();
  let verdict: Verdict;
  try {
    patches.define(Error, "stackTraceLimit", { value: STACK_FRAMES });
    const battles = new StrictBattles(game, scenario, patches, linesOf);
    verdict = battles.judge();
    for (const { message, trace } of battles.undeclared.unreadNotes()) {
      // A result is the same on any machine, so the file goes without its folder.
      warn?.(`${showLine(plugInLineOf(trace) as SourceLine).replace(/.*[/\\]/, "")}: ${message}`);
    }
  } finally {
    patches.undo();
  }
  if (typeof verdict === "string") return verdict === "passed";
  const line = plugInLineOf(verdict.trace);
  const where = line === undefined ? "" : ` at ${showLine(line)}`;
  throw new ProductError(`The rule set "${game.spec.id}" has a mistake${where}: ${verdict.message}`);
}
