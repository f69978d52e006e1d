import { solve } from "yalps";

export type Matrix = readonly (readonly number[])[];

export function opposite(matrix: Matrix): number[][] {
  return (matrix[0] ?? []).map((_, column) => matrix.map((row) => 0 - (row[column] as number)));
}

/** The mix of rows whose worst case is best, and that worst case. Payoffs lie between −1 and 1. */
export function bestMix(matrix: Matrix): { value: number; mix: number[] } {
  // With every payoff made positive, the least total of weights that earns 1 against each column gives the mix.
  const SHIFT = 2;
  const columns = (matrix[0] ?? []).map((_, column) => `column ${column}`);
  const solution = solve(
    {
      direction: "minimize",
      objective: "weight",
      constraints: Object.fromEntries(columns.map((column) => [column, { min: 1 }])),
      variables: matrix.map(
        (row, i) =>
          [
            i,
            { weight: 1, ...Object.fromEntries(columns.map((column, j) => [column, (row[j] as number) + SHIFT])) },
          ] as const,
      ),
    },
    { precision: 1e-11, checkCycles: true },
  );
  if (solution.status !== "optimal")
    throw new Error(`The equilibrium could not be found: the solver says "${solution.status}".`);
  const weights = new Map(solution.variables);
  const tidy = (value: number): number => Math.round(value * 1e9) / 1e9 + 0;
  return {
    value: tidy(1 / solution.result - SHIFT),
    mix: matrix.map((_, row) => tidy((weights.get(row) ?? 0) / solution.result)),
  };
}

/** For each row, a row that beats it beyond doubt against some column and is equal or better against all the rest. */
export function dominators(values: Matrix, lows: Matrix, highs: Matrix): number[][] {
  const beats = (winner: number, loser: number): boolean => {
    const isSurelyBetter = (values[winner] ?? []).map(
      (_, j) => (lows[winner]?.[j] as number) > (highs[loser]?.[j] as number),
    );
    return (
      isSurelyBetter.includes(true) &&
      isSurelyBetter.every((better, j) => better || values[winner]?.[j] === values[loser]?.[j])
    );
  };
  return values.map((_, row) => [...values.keys()].filter((other) => beats(other, row)));
}
