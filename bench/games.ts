/** A typical scenario of each game. */
export const GAMES: Readonly<Record<string, string>> = {
  "fudge, 4 ships against 7": "squadrons",
  "carracks, six a side": "bench/scenarios/carracks-six-a-side.yaml",
  "line-of-battle, frigate duel": "bench/scenarios/line-of-battle-duel.yaml",
  "ironclads, duel": "bench/scenarios/ironclads-duel.yaml",
  "ship-turn, 20 people a side": "bench/scenarios/ship-turn-boarding.yaml",
};

/** One ship against one, in each game. */
export const DUELS: Readonly<Record<string, string>> = {
  fudge: "frigate-duel",
  carracks: "bench/scenarios/carracks-duel.yaml",
  "line-of-battle": "sister-frigates",
  ironclads: "sister-sloops",
  "ship-turn": "sloop-gun-duel",
};
