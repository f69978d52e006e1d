/** A typical scenario of each game. */
export const GAMES: Readonly<Record<string, string>> = {
  "fudge, 4 ships against 7": "squadrons",
  "carracks, six a side": "bench/scenarios/carracks-six-a-side.yaml",
  "line-of-battle, frigate duel": "bench/scenarios/line-of-battle-duel.yaml",
  "ironclads, duel": "bench/scenarios/ironclads-duel.yaml",
  "ship-turn, 20 people a side": "bench/scenarios/ship-turn-boarding.yaml",
};
