import { expect, test } from "vitest";
import ironclads from "../../../src/rulesets/ironclads/index.ts";
import { conformanceChecks, playthrough } from "../../../src/testing.ts";

const fleet = (side) => ({
  ships: {
    [`${side} sloop`]: { class: "screw-sloop", policy: "boarder" },
    [`${side} ram`]: { class: "side-wheeler", ram: true, policy: "rammer" },
    [`${side} launch`]: { class: "torpedo-launch" },
  },
});

const checks = conformanceChecks(ironclads, {
  battles: 12,
  scenarios: [
    { include: "river-squadrons", maxTurns: 8 },
    "launch-and-albemarle",
    { include: "cruiser-campaign", series: 3, rules: { successesPerRoll: 2, crewMethod: "divisions" } },
    { include: "running-the-forts", maxTurns: 5, sides: { Confederacy: { ships: { Manassas: { arrives: 2 } } } } },
  ],
  mirror: { sides: { Red: fleet("Red"), Blue: fleet("Blue") } },
});

for (const { name, run } of checks) test(name, run);

test("a playthrough reads as its golden file does", async () => {
  await expect(playthrough(ironclads, "launch-and-albemarle", 2)).toMatchFileSnapshot("playthrough.txt");
});
