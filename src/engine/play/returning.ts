import type { Simulation } from "../simulation.ts";
import { NotRestored, type Position } from "./position.ts";

/**
 * Fights a trial, and at every decision goes back to it and gives the same answer again. Some other answer is played out
 * on fresh dice in between, which overwrites any state that a position doesn't hold. It gives the trial's metrics.
 */
export function fightReturningToEachDecision(
  simulation: Simulation,
  position: Position,
  trial: number,
): Record<string, number | null> {
  const { loop, game, program } = simulation;
  const { trail } = position;
  const trailText = (): string => [trail.decisions, trail.answers].map((row) => row.subarray(0, trail.length)).join();

  function playTurn(isOpening: boolean): void {
    position.save(isOpening);
    const expected = trailText();
    const turn = game.battle.turn;
    // A rollout costs as much as half a battle, so one decision in each turn gets one.
    const rolledOut = (trial + turn) % Math.max(trail.length, 1);
    for (let step = 0; step < trail.length; step++) {
      if (step === rolledOut) {
        position.returnTo(step);
        position.rollOut(step, position.legal[position.legalCount - 1] as number, 0);
      }
      position.force(step, trail.answers[step] as number);
      if (trailText() !== expected)
        throw new NotRestored(`Battle ${trial} went differently on returning to decision ${step + 1} of turn ${turn}.`);
    }
    position.resume();
  }

  for (let number = 1; number <= game.battle.series; number++) {
    loop.reset(trial, number);
    playTurn(true);
    while (!game.battle.over) playTurn(false);
    loop.close();
  }
  program.metrics.read();
  return simulation.values();
}
