// Counts, over many seeds, how often the intervals hold the exact values and how often a verdict is wrong.
// Usage: npm run calibrate -- [SEEDS] [PART…]
import { duelCoverage, falseClaims, fineDial, idleRules } from "./calibration/battles.ts";
import { seventyPercent } from "./calibration/chances.ts";
import { type Finding, isOutOfBounds } from "./calibration/findings.ts";
import { falseMisfits } from "./calibration/records.ts";
import { falseStars, ordinaryCoverage, rareCoverage, rareRateClaims } from "./calibration/samples.ts";

const [count = "1000", ...chosen] = process.argv.slice(2);
const seeds = Number(count);
// Samples are cheap, so they get more seeds. Searches and checks are dear, and get fewer.
const PARTS: Record<string, () => Finding[] | Promise<Finding[]>> = {
  ordinary: () => ordinaryCoverage(4 * seeds),
  rare: () => [...rareCoverage(2 * seeds), ...rareRateClaims(2 * seeds)],
  stars: async () => [...falseStars(2 * seeds), ...(await idleRules(seeds / 10))],
  duel: () => duelCoverage(seeds),
  claims: () => falseClaims(seeds / 4),
  balance: () => fineDial(seeds / 10),
  chances: () => seventyPercent(3 * seeds, "bench/scenarios/skirmish.yaml"),
  records: () => falseMisfits(seeds),
};

for (const part of chosen.length > 0 ? chosen : Object.keys(PARTS)) {
  const calibrate = PARTS[part];
  if (calibrate === undefined) throw new Error(`The parts are ${Object.keys(PARTS).join(", ")}, and not "${part}".`);
  for (const finding of await calibrate()) {
    const share = `${(100 * finding.share).toFixed(1)}%`;
    console.log(`${finding.name.padEnd(62)}${share.padStart(7)}${isOutOfBounds(finding) ? "  OUT OF BOUNDS" : ""}`);
    if (isOutOfBounds(finding)) process.exitCode = 1;
  }
}
