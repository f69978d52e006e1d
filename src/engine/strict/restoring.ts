// Look-ahead plays on and then puts the battle back. State that a plug-in hasn't declared is not put back, so the rollouts
// would leak into the real battle, and give wrong figures with no error.
import { ProductError } from "../../results/problems.ts";
import type { Scenario } from "../../results/scenario.ts";
import type { Game } from "../contract/rule-set.ts";
import { NotRestored, Position } from "../play/position.ts";
import { fightReturningToEachDecision } from "../play/returning.ts";
import { Simulation } from "../simulation.ts";

const SEED = 1;
const BATTLES = 20;

function isRestored(game: Game, scenario: Scenario): boolean {
  const policies = scenario.policies.map(({ lookAhead: _, ...policy }) => policy);
  const simulation = new Simulation(game, { ...scenario, policies }, { branches: true });
  const position = new Position(simulation.loop);
  simulation.activate(SEED);
  try {
    for (let trial = 0; trial < BATTLES; trial++) {
      simulation.fight(trial);
      const plain = JSON.stringify(simulation.values());
      if (JSON.stringify(fightReturningToEachDecision(simulation, position, trial)) !== plain) return false;
    }
  } catch (error) {
    // Any other error is left to the real battles, whose numbers can be replayed.
    return !(error instanceof NotRestored);
  }
  return true;
}

/** Throws a `ProductError` if the scenario looks ahead, and the game's battles can't be put back. */
export function vetRestoring(game: Game, scenario: Scenario): void {
  if (!scenario.policies.some(({ lookAhead }) => lookAhead) || isRestored(game, scenario)) return;
  throw new ProductError(
    `The rule set "${game.spec.id}" can't be played with lookAhead: a battle went otherwise after it was saved and restored. ` +
      "Keep all that lasts from turn to turn in declared state, not in a variable of the module or a note on a ship.",
  );
}
