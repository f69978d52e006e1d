import { expect, test } from "vitest";
import lineOfBattle from "../../../src/rulesets/line-of-battle/index.ts";
import { conformanceChecks, playthrough } from "../../../src/testing.ts";

const fleet = (frigate, brig) => ({ ships: { [frigate]: { class: "frigate" }, [brig]: { class: "brig" } } });

const checks = conformanceChecks(lineOfBattle, {
  battles: 20,
  scenarios: [
    "shannon-and-chesapeake",
    "inshore-squadrons",
    {
      name: "Lines on a small sea, in a shifting wind",
      maxTurns: 15,
      series: 2,
      rules: { wind: "SW", startRange: 6, sea: { from: [0, 0], to: [20, 20] } },
      sides: {
        Red: { policy: "line", ships: { Hawk: { class: "seventy-four", count: 3 } } },
        Blue: { policy: "close-action", ships: { Bear: { class: "frigate", count: 3, crew: 16 } } },
      },
      houseRules: { backing: { on: "roundEnd", if: "d6 == 1", do: "wind = S" } },
    },
  ],
  mirror: { rules: { weatherGauge: "neither" }, sides: { Red: fleet("Hawk", "Wren"), Blue: fleet("Bear", "Cub") } },
});

for (const { name, run } of checks) test(name, run);

test("a playthrough reads as its golden file does", async () => {
  await expect(playthrough(lineOfBattle, "shannon-and-chesapeake", 3)).toMatchFileSnapshot("playthrough.txt");
});
