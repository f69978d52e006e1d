// The quick form of `npm run calibrate`, on fixed seeds.
import { expect, test } from "vitest";
import { falseClaims, fineDial, idleRules } from "../../bench/calibration/battles.ts";
import { isOutOfBounds } from "../../bench/calibration/findings.ts";
import { falseStars, ordinaryCoverage, rareCoverage, rareRateClaims } from "../../bench/calibration/samples.ts";

test.each([
  ["ordinary intervals hold neither too seldom nor too often", () => ordinaryCoverage(1500), 6],
  ["intervals of rare large values hold", () => rareCoverage(150), 90],
  ["a rare rate does not pass for more than it is", () => rareRateClaims(500), 1],
  ["pure luck gets no star", () => falseStars(200), 1],
  ["rules that do nothing get no star", () => idleRules(3), 1],
  ["a false claim about rare values does not pass", () => falseClaims(6), 6],
  ["balance denies no fair step", () => fineDial(3), 4],
])("%s", async (_, calibrate, findings) => {
  const found = await calibrate();
  expect([found.length, found.filter(isOutOfBounds)]).toEqual([findings, []]);
});
