// Fits a strength to each class of ship, from the edges between mixed fleets. A fleet's strength is the sum of its ships'.

/** Two fleets, as counts of each class, and the first one's edge. */
export interface Bout {
  fleets: readonly [readonly number[], readonly number[]];
  edge: number;
}

const STEPS = 40;
/** No step changes a strength by more than this factor. */
const LONGEST_STEP = 1.5;
/** How hard each strength is pulled toward its first guess, beside the pull of one bout. It matters only where they say nothing. */
const PULL = 1e-3;

const dot = (a: readonly number[], b: readonly number[]): number =>
  a.reduce((sum, x, i) => sum + x * (b[i] as number), 0);

/** A lead tells more between large fleets, whose luck evens out. The curve needs no function that machines differ on. */
export function expectedEdge([first, second]: Bout["fleets"], strengths: readonly number[]): number {
  const [ours, theirs] = [dot(first, strengths), dot(second, strengths)];
  return (ours - theirs) / Math.sqrt(ours + theirs + (ours - theirs) ** 2);
}

/** Solves linear equations whose matrix is positive definite. Each row ends with its right-hand side. */
function solve(rows: number[][]): number[] {
  for (const [i, pivot] of rows.entries()) {
    for (const row of rows.filter((other) => other !== pivot)) {
      const factor = (row[i] as number) / (pivot[i] as number);
      for (const j of row.keys()) (row[j] as number) -= factor * (pivot[j] as number);
    }
  }
  return rows.map((row, i) => (row.at(-1) as number) / (row[i] as number));
}

function misfit(bouts: readonly Bout[], strengths: readonly number[], guess: readonly number[]): number {
  const strays = strengths.map((strength, i) => (strength - (guess[i] as number)) / (strength + (guess[i] as number)));
  return bouts.reduce(
    (sum, { fleets, edge }) => sum + (edge - expectedEdge(fleets, strengths)) ** 2,
    PULL * dot(strays, strays),
  );
}

/** The change in each strength, as a share of it, that would fit best if the curve were straight (Gauss and Newton's step). */
function stepFrom(bouts: readonly Bout[], strengths: readonly number[], guess: readonly number[]): number[] {
  const rows = strengths.map((strength, i) => {
    const first = guess[i] as number;
    const slope = (2 * strength * first) / (strength + first) ** 2;
    const pulls = strengths.map((_, j) => (i === j ? PULL * slope * slope : 0));
    return [...pulls, (PULL * slope * (first - strength)) / (strength + first)];
  });
  for (const { fleets, edge } of bouts) {
    const [ours, theirs] = fleets.map((fleet) => dot(fleet, strengths)) as [number, number];
    const [lead, total] = [ours - theirs, ours + theirs];
    const spread = total + lead * lead;
    const slopes = strengths.map((strength, i) => {
      const [own, other] = [fleets[0][i] as number, fleets[1][i] as number];
      return (strength * ((own - other) * total - (lead * (own + other)) / 2)) / (spread * Math.sqrt(spread));
    });
    const terms = [...slopes, edge - expectedEdge(fleets, strengths)];
    for (const [i, row] of rows.entries())
      for (const [j, term] of terms.entries()) (row[j] as number) += (slopes[i] as number) * term;
  }
  return solve(rows);
}

/** By least squares. Only the strengths' ratios mean anything to a price list; their size says how steeply a lead tells. */
export function fitStrengths(
  bouts: readonly Bout[],
  guess: readonly number[],
  start: readonly number[] = guess,
): number[] {
  let strengths = [...start];
  for (let steps = 0, length = 1; steps < STEPS && length > 1e-3; steps++) {
    const step = stepFrom(bouts, strengths, guess);
    const reach = length * Math.min(1, (LONGEST_STEP - 1) / Math.max(...step.map(Math.abs)));
    const next = strengths.map((strength, i) => strength * (1 + reach * (step[i] as number)));
    const isBetter = misfit(bouts, next, guess) < misfit(bouts, strengths, guess);
    if (isBetter) strengths = next;
    length = isBetter ? 1 : length / 4;
  }
  return strengths;
}
