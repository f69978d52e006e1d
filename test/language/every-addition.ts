import { readFileSync } from "node:fs";
import { parse } from "yaml";

const TEXT = readFileSync("test/language/every-addition.yaml", "utf8");

/** For each game: a roll to throw again, and what a ship needs. */
export const GAMES = {
  fudge: ["gunsRoll", {}],
  carracks: ["meleeRoll", { class: "cog" }],
  "line-of-battle": ["fireRoll", {}],
  ironclads: ["hitRoll", { class: "screw-sloop" }],
  "ship-turn": ["attackRoll", { class: "skiff" }],
  "examples/risk.js": ["armyRoll", { armies: 9 }],
};

/** One ship against two, of which Red's comes late and one of Blue's may never come. */
export function everyAddition(ruleset, policy = "keen") {
  const [roll, ship] = GAMES[ruleset];
  const ships = (arrivals) =>
    Object.fromEntries(Object.entries(arrivals).map(([name, arrives]) => [name, { ...ship, arrives }]));
  return {
    ...parse(TEXT.replace("ROLL", roll)),
    name: ruleset,
    ruleset,
    sides: {
      Red: { policy, ships: ships({ Hawk: "d2" }) },
      Blue: { policy: "random", ships: ships({ Bear: undefined, Boar: "turn > 2 and d6 > 4" }) },
    },
  };
}
