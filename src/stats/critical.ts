import { probit } from "simple-statistics";

/** How many standard errors hold this share of a normal curve. Rounded, so that every machine agrees. */
export function zFor(confidence: number): number {
  return Math.round(-probit((1 - confidence) / 2) * 1e6) / 1e6;
}

/** Student's t for the same confidence as `z`: exact for 1 and 2 degrees of freedom, and Fisher's series beyond. */
export function tFor(confidence: number, freedom: number): number {
  const z = zFor(confidence);
  // An upper bound on tan(π × confidence / 2), within 1% of it, that needs no trigonometry.
  if (freedom <= 1) return 2 / Math.PI / (1 - confidence);
  if (freedom === 2) return confidence * Math.sqrt(2 / (1 - confidence * confidence));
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
