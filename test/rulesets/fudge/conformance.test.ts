import { expect, test } from "vitest";
import fudge from "../../../src/rulesets/fudge/index.ts";
import { conformanceChecks, playthrough } from "../../../src/testing.ts";

const fleet = (names) => ({
  ships: { [names[0]]: { class: "frigate", heroes: [{ name: names[2] }] }, [names[1]]: { class: "sloop", count: 2 } },
});

const checks = conformanceChecks(fudge, {
  scenarios: [
    "sloop-and-galleon",
    "musketeers",
    "convoy",
    "test/reference/fudge-house-rules.yaml",
    {
      include: "squadrons",
      name: "Slow boarding in a series",
      series: 2,
      rules: { meleeRounds: 2, hitLocation: "d6" },
    },
    {
      include: "convoy-by-points",
      name: "Latecomers on both sides",
      maxTurns: 12,
      rules: { startRange: "cannon" },
      victory: { playOn: true },
      sides: {
        Raiders: { ships: { Corsair: { arrives: "d3" }, Consort: { arrives: 2 } } },
        Convoy: { ships: { Sentinel: { arrives: "any(Convoy, it.damageTaken > 0)" } } },
      },
    },
  ],
  battles: 30,
  mirror: { sides: { Red: fleet(["Hawk", "Wren", "Ann"]), Blue: fleet(["Bear", "Cub", "Bea"]) } },
});

for (const { name, run } of checks) test(name, run);

test("a playthrough reads as its golden file does", async () => {
  await expect(playthrough(fudge, "musketeers", 3)).toMatchFileSnapshot("playthrough.txt");
});
