interface Contest<Side> {
  readonly sides: readonly [Side, Side];
  checkProgress(repeats: number, what: string): void;
}

/** Each side rolls, again on a tie, and this gives the higher. `what` names the roll if it never stops tying. */
export function rollOff<Side>(battle: Contest<Side>, dice: { roll(side: Side): number }, what: string): Side {
  const { sides } = battle;
  for (let tries = 0; ; tries++) {
    battle.checkProgress(tries, what);
    const margin = dice.roll(sides[0]) - dice.roll(sides[1]);
    if (margin !== 0) return margin > 0 ? sides[0] : sides[1];
  }
}
