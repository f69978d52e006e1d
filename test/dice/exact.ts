// Distributions by brute force: every way that some dice can fall, with its chance. It shares no code with the product.

/** An explosion is followed until its chance is below this. */
const NEGLIGIBLE = 1e-10;

export const upTo = (sides) => Array.from({ length: sides }, (_, i) => i + 1);
export const sum = (faces) => faces.reduce((a, b) => a + b, 0);
export const hits = (faces, needed) => faces.filter((face) => face >= needed).length;
export const highestFirst = (faces) => faces.toSorted((a, b) => b - a);
export const nth = (faces, place) => highestFirst(faces)[place - 1] ?? 0;

/** The chance of each result of `play`, which is given a function that throws one die, by its sides or its faces. */
export function distribution(play) {
  const chances = new Map();
  const path = [];
  const tooRare = new Error();
  do {
    let [step, chance] = [0, 1];
    const die = (kind) => {
      const faces = Array.isArray(kind) ? kind : upTo(kind);
      chance /= faces.length;
      if (chance < NEGLIGIBLE) throw tooRare;
      path[step] ??= { taken: 0, of: faces.length };
      return faces[path[step++].taken];
    };
    try {
      const result = play(die);
      chances.set(result, (chances.get(result) ?? 0) + chance);
    } catch (error) {
      if (error !== tooRare) throw error;
    }
    while (path.length > 0 && ++path.at(-1).taken === path.at(-1).of) path.pop();
  } while (path.length > 0);
  return chances;
}

/** Pearson's statistic as a normal score (Wilson and Hilferty). Results expected fewer than 10 times share one cell. */
export function misfit(histogram, chances) {
  const seen = new Map(histogram);
  const n = sum([...seen.values()]);
  const cells = [...chances].filter(([, p]) => p * n >= 10).map(([value, p]) => [seen.get(value) ?? 0, p * n]);
  const rest = [n - sum(cells.map(([count]) => count)), n - sum(cells.map(([, expected]) => expected))];
  if (rest[1] > 1e-6) cells.push(rest);
  const chi = sum(cells.map(([count, expected]) => (count - expected) ** 2 / expected));
  const spread = 2 / (9 * Math.max(1, cells.length - 1));
  return (Math.cbrt(chi / Math.max(1, cells.length - 1)) - (1 - spread)) / Math.sqrt(spread);
}
