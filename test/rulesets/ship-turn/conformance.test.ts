import { expect, test } from "vitest";
import shipTurn from "../../../src/rulesets/ship-turn/index.ts";
import { conformanceChecks, playthrough } from "../../../src/testing.ts";

const fleet = (ship, boat) => ({ ships: { [ship]: { class: "cutter" }, [boat]: { class: "skiff" } } });
const anyOption = (options) => options.map((option) => ({ modify: `legal.${option}`, set: true }));

/** Random play in which everything is legal, the dice pick what is not there, and house rules meddle. */
const lawless = {
  name: "No holds barred",
  series: 2,
  maxTurns: 8,
  rules: { startRelation: "alongside", rounds: 3, dice: { victimRoll: "d20 - 5", deckRoll: "d40 - 5" } },
  sides: { Red: { ...fleet("Hawk", "Wren"), policy: "wild" }, Blue: { ...fleet("Bear", "Cub"), policy: "wild" } },
  policies: { wild: { extends: "random", strike: "d20 == 1", leavePost: "d6 == 1" } },
  houseRules: {
    anything: {
      parts: anyOption([
        ...["shoot", "hook", "tie", "cut", "cross", "withdraw", "action.strike"],
        ...["mast", "gun", "barrel", "person", "deck", "flee", "forceAlongside", "underway"],
      ]),
    },
    meddling: {
      parts: [
        { on: "attacked", if: "d20 == 1", do: "target.hands -= 2" },
        { on: "attacked", if: "d100 == 1", do: "target.fate = sunk" },
        { on: "boarded", if: "d20 == 1", do: "relation = apart" },
        { on: "turnStart", if: "d6 == 1", do: ["ties += 1", "self.gunsWorking -= 1"] },
        { on: "roundEnd", if: "d6 == 1", do: "Bear.hands -= 1" },
      ],
    },
  },
};

const latecomers = {
  name: "Latecomers on both sides",
  maxTurns: 8,
  rules: { startRelation: "alongside", moraleOdds: 100 },
  victory: { points: "count(side.ships, it.fate == escaped)", playOn: true },
  sides: {
    Red: {
      policy: "expert",
      ships: { Hawk: { class: "cutter", arrives: "d3" }, Wren: { class: "skiff", arrives: 2 } },
    },
    Blue: { policy: "stormer", ships: { Bear: { class: "skiff" }, Cub: { class: "skiff", arrives: "d6" } } },
  },
};

const checks = conformanceChecks(shipTurn, {
  scenarios: ["merchantman-runs", "skiffs-and-sloop", lawless, latecomers],
  mirror: { sides: { Red: fleet("Hawk", "Wren"), Blue: fleet("Bear", "Cub") } },
  battles: 8,
});

for (const { name, run } of checks) test(name, run);

test("a playthrough reads as its golden file does", async () => {
  const crew = [{ role: "helmsman" }, { role: "gunner", skill: 2 }, { role: "sailor", count: 4 }];
  const hero = { name: "Ann", role: "hero", hd: 2, attack: 3 };
  const scenario = {
    sides: {
      Red: { policy: "boarder", ships: { Hawk: { class: "cutter", crew: [hero, ...crew] } } },
      Blue: { ships: { Bear: { class: "small merchantman", crew } } },
    },
  };
  await expect(playthrough(shipTurn, scenario)).toMatchFileSnapshot("playthrough.txt");
});
