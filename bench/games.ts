/** A typical scenario of each game. */
export const GAMES: Readonly<Record<string, string>> = {
  "fudge, 4 ships against 7": "squadrons",
  "carracks, six a side": "bench/scenarios/carracks-six-a-side.yaml",
  "line-of-battle, frigate duel": "bench/scenarios/line-of-battle-duel.yaml",
  "ironclads, duel": "bench/scenarios/ironclads-duel.yaml",
  "ship-turn, 20 people a side": "bench/scenarios/ship-turn-boarding.yaml",
};

/** Fleet actions, in the games that have a map. */
export const FLEETS: Readonly<Record<string, string>> = {
  "line-of-battle, eight a side": "bench/scenarios/line-of-battle-eight.yaml",
  "line-of-battle, twelve a side": "twelve-of-the-line",
  "ironclads, eight a side": "bench/scenarios/ironclads-eight.yaml",
  "ironclads, twelve a side": "bench/scenarios/ironclads-fleet.yaml",
  "carracks, eight a side": "bench/scenarios/carracks-eight.yaml",
  "carracks, twelve a side": "bench/scenarios/carracks-fleet.yaml",
};

/** One ship against one, in each game. */
export const DUELS: Readonly<Record<string, string>> = {
  fudge: "frigate-duel",
  carracks: "bench/scenarios/carracks-duel.yaml",
  "line-of-battle": "sister-frigates",
  ironclads: "sister-sloops",
  "ship-turn": "sloop-gun-duel",
};
