/// <reference path="./jstat.d.ts" />
import jStat from "jstat";
import { probit } from "simple-statistics";

/** From here on a short series matches jStat, whose own answer drifts in very long runs: 1.957 for 1.960 at 10^10. */
const MANY_DEGREES = 30;

/** How many standard errors hold this share of a normal curve. Rounded, so that every machine agrees. */
export function zFor(confidence: number): number {
  return Math.round(-probit((1 - confidence) / 2) * 1e6) / 1e6;
}

/** Student's t for a two-sided interval. Rounded where it comes from the library, so that every machine agrees. */
export function tFor(confidence: number, freedom: number): number {
  if (freedom >= MANY_DEGREES) return fisherSeries(zFor(confidence), freedom);
  return Number((-jStat.studentt.inv((1 - confidence) / 2, freedom)).toPrecision(7));
}

/** Student's t as the normal quantile plus corrections in powers of 1 / `freedom`. */
function fisherSeries(z: number, freedom: number): number {
  const s = z * z;
  const terms = [
    (s + 1) / 4,
    ((5 * s + 16) * s + 3) / 96,
    (((3 * s + 19) * s + 17) * s - 15) / 384,
    ((((79 * s + 776) * s + 1482) * s - 1920) * s - 945) / 92160,
  ];
  return z * (1 + terms.reduceRight((rest, term) => (term + rest) / freedom, 0));
}

/** The confidence for each of several statements, such that all of them hold with the given one (Bonferroni). */
export function bonferroni(confidence: number, statements: number): number {
  return 1 - (1 - confidence) / Math.max(1, statements);
}
