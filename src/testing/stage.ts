import type { Battle, Ship } from "../engine/contract/handles.ts";
import { type Game, gameOf, type RuleSet } from "../engine/contract/rule-set.ts";
import type { VocabularySpec } from "../engine/contract/spec.ts";
import type { Log } from "../engine/log.ts";
import { Simulation } from "../engine/simulation.ts";
import { openFor, type ScenarioInput } from "../node/open.ts";
import type { ReplayEvent } from "../results/replay.ts";
import { unknown } from "../results/spelling.ts";
import type { Source } from "../scenario/source.ts";

/**
 * For each roll, its results in order: a natural total, or the faces. Dice that are written in a house rule go under
 * the rule's name, and those in a policy under the decision's. `{ always: 0 }` never runs out.
 */
export type ScriptedDice = Readonly<Record<string, readonly Scripted[] | { always: Scripted }>>;
type Scripted = number | readonly number[];

export interface StageOptions {
  dice?: ScriptedDice;
  /** What a roll that is not in the script does. By default it fails the test. */
  unscripted?: "fail" | "random";
  seed?: number;
}

/** A battle that has been started and waits for the test to play it. A thread holds one at a time. */
export interface Stage<S extends VocabularySpec> {
  battle: Battle<S>;
  ship(name: string): Ship<S>;
  playTurn(): void;
  /** Plays to the end of the battle, or of the series, and gives every metric. */
  finish(): Record<string, number | null>;
  events(): ReplayEvent[];
  /** Fails if any scripted dice are left. */
  expectDiceUsed(): void;
}

function gameOrFail(ruleSet: Pick<RuleSet, "id">): Game {
  const game = gameOf(ruleSet);
  if (game === undefined) throw new TypeError("Expected the result of defineRuleSet.");
  return game;
}

export function sourceFor(ruleSet: Pick<RuleSet, "id">, scenario: ScenarioInput): Source {
  return openFor(gameOrFail(ruleSet), scenario);
}

/** Starts a battle with scripted dice. The scenario needs no `ruleset`. */
export function stageBattle<S extends VocabularySpec>(
  ruleSet: RuleSet<S>,
  scenario: ScenarioInput,
  options: StageOptions = {},
): Stage<S> {
  const { dice = {}, unscripted = "fail", seed = 1 } = options;
  const source = sourceFor(ruleSet, scenario);
  const simulation = new Simulation(source.game, source.resolve().scenario, { logged: true });
  const { battle } = source.game;
  const used = new Map<string, number>();

  simulation.activate(seed, (name) => {
    const script = Object.hasOwn(dice, name) ? dice[name] : undefined;
    if (script === undefined && unscripted === "random") return undefined;
    if (script !== undefined && "always" in script) return script.always;
    const next = script?.[used.get(name) ?? 0];
    if (next === undefined)
      throw new Error(`The script has ${script === undefined ? "no" : "run out of"} dice for ${name}.`);
    used.set(name, (used.get(name) ?? 0) + 1);
    return next;
  });
  simulation.begin(0, 1);

  return {
    battle: battle as unknown as Battle<S>,
    ship(name) {
      simulation.requireActive();
      const ship = battle.ships.find((candidate) => candidate.name === name);
      if (ship === undefined)
        throw new Error(
          unknown(
            "ship",
            name,
            battle.ships.map((other) => other.name),
          ),
        );
      return ship as unknown as Ship<S>;
    },
    playTurn() {
      simulation.requireActive();
      if (battle.isOver()) throw new Error("The battle is over.");
      simulation.playTurn();
    },
    finish() {
      for (;;) {
        while (!battle.isOver()) simulation.playTurn();
        simulation.end();
        if (battle.number === battle.series) break;
        simulation.begin(0, battle.number + 1);
      }
      simulation.program.metrics.read();
      return simulation.values();
    },
    events() {
      simulation.requireActive();
      return (battle.log as Log).story();
    },
    expectDiceUsed() {
      const left = Object.entries(dice).filter(
        ([name, script]) => "length" in script && script.length > (used.get(name) ?? 0),
      );
      if (left.length > 0) throw new Error(`Scripted dice are left over for ${left.map(([name]) => name).join(", ")}.`);
    },
  };
}
