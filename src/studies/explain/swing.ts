import { Ask } from "../../engine/explain/request.ts";
import type { Sources } from "../../engine/explain/sources.ts";
import type { StoryFigure } from "../../results/explanation.ts";
import { Ratio } from "../../stats/ratio.ts";
import type { Inquirer } from "./inquirer.ts";

/** Past this many sources, most are seldom rolled, and so cost no battle. */
const MOST_ROLLED = 12;

/** The share of the variance in the result that each source of luck accounts for. */
export async function swingOf(
  inquirer: Inquirer,
  { names: sources, isDeclared }: Sources,
  budget: number,
): Promise<Record<string, StoryFigure>> {
  const { battles, confidence } = inquirer.study;
  // A trial is two battles, and one more for each source in the half or so in which they differ.
  const cost = 2 + Math.min(sources.length, MOST_ROLLED) / 2;
  const shares = sources.map(() => new Ratio());
  let n = 0;
  await inquirer.ask({ ask: Ask.swing }, [0, Math.min(battles, Math.ceil(budget / cost))], cost, (rows) => {
    for (let at = 0; at < rows.length; at += 1 + sources.length) {
      if (rows[at] === 0) continue;
      n++;
      for (const [i, share] of shares.entries()) share.add(rows[at + 1 + i] as number, rows[at]);
    }
  });
  const figures = shares.map((share, i) => [sources[i], { ...share.interval(confidence, 0, 1), n }] as const);
  return Object.fromEntries(figures.filter(([, { value }], i) => isDeclared[i] || (value ?? 0) > 0));
}
