import { wordSetOf } from "../engine/contract/shapes.ts";
import { Ending, Fate, type VocabularySpec } from "../engine/contract/spec.ts";
import type { Records } from "../results/job.ts";
import type { RunResult } from "../results/results.ts";
import type { MetricInfo } from "../results/tally.ts";
import { runFigures } from "./figures.ts";
import { measure } from "./measure.ts";
import type { Contender, Study } from "./study.ts";

export type RecordRow = (string | number | null)[];

export interface RunRequest {
  /** An expression, read at each battle's end, by which to split the result. */
  by?: string;
  /** Called in order with rows for every battle. The run waits for it. */
  onRecords?: (rows: RecordRow[], columns: string[]) => void | Promise<void>;
}

const FATES = wordSetOf(Fate).words;
const ENDINGS = wordSetOf(Ending).words;

/** Programs may read a battle's columns by their place, so the metrics that a later release brought come last. */
function isLate({ name, source }: MetricInfo, { added = [], decisions = {} }: VocabularySpec): boolean {
  const [family = "", , ...choice] = name.replace(/^winWith\./, "").split(".");
  // A new decision may have the name of an old metric.
  if (source !== undefined) return source === "ruleset" && added.includes(family) && !Object.hasOwn(decisions, family);
  return family === "chosen" ? choice.some((word) => added.includes(word)) : ["costLost", "points"].includes(family);
}

/** A battle's row has its winner, its ending, each ship's fate as a word, and every other metric as a number. */
function recordLayout(
  { catalogue, scenario }: Contender,
  spec: VocabularySpec,
): {
  columns: string[];
  metrics: number[];
  rows(records: Records, from: number): RecordRow[];
} {
  const ships = scenario.sides.flatMap((side) => side.ships.map(({ name }) => name));
  const indexes = new Map(catalogue.map(({ name }, i) => [name, i]));
  const fatesOf = ships.map((ship) => FATES.filter((fate) => indexes.has(`fate.${ship}.${fate}`)));
  const fates = ships.flatMap((ship, i) =>
    (fatesOf[i] as string[]).map((fate) => indexes.get(`fate.${ship}.${fate}`) as number),
  );
  const fateWords = fatesOf.flat();
  const numbers = catalogue
    .filter(({ name, source }) => source !== undefined || !/^(win\.|draw$|edge\.|ending\.|fate\.)/.test(name))
    .sort((a, b) => Number(isLate(a, spec)) - Number(isLate(b, spec)))
    .map(({ name }) => name);
  const width = 2 + fates.length + numbers.length;
  return {
    columns: ["battle", "winner", "ending", ...ships.map((ship) => `fate.${ship}`), ...numbers],
    metrics: [...fates, ...numbers.map((name) => indexes.get(name) as number)],
    rows: (records, from) =>
      Array.from({ length: records.length / width }, (_, i) => {
        const row = records.subarray(i * width, (i + 1) * width);
        return [
          from + i,
          scenario.sides[row[0] as number]?.name ?? null,
          ENDINGS[row[1] as number] as string,
          ...fateWords.filter((_, at) => row[2 + at] === 1),
          ...Array.from(row.subarray(2 + fates.length), (value) => (Number.isNaN(value) ? null : value)),
        ];
      }),
  };
}

export async function runStudy(study: Study, { by, onRecords }: RunRequest): Promise<RunResult> {
  const arm = by === undefined ? study.base : study.arm({ question: { text: by, flag: "--by" } });
  const layout = onRecords && recordLayout(arm, study.source.game.spec);
  const recording = layout && {
    records: layout.metrics,
    onRecords: (records: Records, from: number) => onRecords(layout.rows(records, from), layout.columns),
  };
  const { header, ...counted } = await measure(study, [[arm]], by === undefined ? [] : ["--by", by], {
    by,
    outline: { kind: "run", variant: study.variant, by },
    ...recording,
  });
  return runFigures({ ...header, ...counted, scenario: arm.scenario }, study.variant, by);
}
