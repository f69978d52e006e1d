import { expect, test } from "vitest";
import carracks from "../../../src/rulesets/carracks/index.ts";
import { conformanceChecks, playthrough } from "../../../src/testing.ts";

const fleet = (name) => ({ ships: { [`${name} cog`]: { class: "cog" }, [`${name} nef`]: { class: "nef", count: 2 } } });

const checks = conformanceChecks(carracks, {
  battles: 10,
  scenarios: [
    "winchelsea",
    {
      include: "eustace-the-monk",
      name: "Foul water and meddling rules, in a series",
      series: 2,
      sides: { French: { ships: { Boulogne: { oars: "galley" } } }, English: { ships: { Rye: { oars: "none" } } } },
      rules: {
        grid: [6, 4],
        terrain: 14,
        tideTurns: 2,
        collisionHazard: 0,
        bowRange: 1,
        dice: { courseRoll: "d20 - 9" },
      },
      houseRules: {
        veer: { on: "roundStart", if: "d6 == 6", do: "wind = SE" },
        squall: { on: "turnEnd", if: "d6 == 1", do: "self.x += d3 - 2" },
        fire: { on: "attacked", if: "d6 == 6", do: "target.crew -= 1" },
        wreck: { on: "collided", if: "d6 == 6", do: "self.fate = derelict" },
        slippery: { modify: "legal.withdraw", set: true },
      },
    },
  ],
  mirror: { sides: { Red: fleet("Red"), Blue: fleet("Blue") } },
});

for (const { name, run } of checks) test(name, run);

test("a playthrough reads as its golden file does", async () => {
  await expect(playthrough(carracks, "eustace-the-monk", 2)).toMatchFileSnapshot("playthrough.txt");
});
