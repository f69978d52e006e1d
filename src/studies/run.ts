import { wordSetOf } from "../engine/contract/shapes.ts";
import { Ending, Fate } from "../engine/contract/spec.ts";
import type { Records } from "../results/job.ts";
import type { RunResult } from "../results/results.ts";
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

/** A battle's row has its winner, its ending, each ship's fate as a word, and every other metric as a number. */
function recordLayout({ catalogue, scenario }: Contender): {
  columns: string[];
  metrics: number[];
  rows(records: Records, from: number): RecordRow[];
} {
  const ships = scenario.sides.flatMap((side) => side.ships.map(({ name }) => name));
  const indexes = new Map(catalogue.map(({ name }, i) => [name, i]));
  const fates = ships.flatMap((ship) => FATES.map((fate) => indexes.get(`fate.${ship}.${fate}`) as number));
  const numbers = catalogue
    .filter(({ name, source }) => source !== undefined || !/^(win\.|draw$|edge\.|ending\.|fate\.)/.test(name))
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
          ...ships.map((_, ship) => FATES[row.indexOf(1, 2 + ship * FATES.length) - 2 - ship * FATES.length] as string),
          ...Array.from(row.subarray(2 + fates.length), (value) => (Number.isNaN(value) ? null : value)),
        ];
      }),
  };
}

export async function runStudy(study: Study, { by, onRecords }: RunRequest): Promise<RunResult> {
  const arm = by === undefined ? study.base : study.arm({ question: { text: by, flag: "--by" } });
  const layout = onRecords && recordLayout(arm);
  const recording = layout && {
    records: layout.metrics,
    onRecords: (records: Records, from: number) => onRecords(layout.rows(records, from), layout.columns),
  };
  const { header, ...counted } = await measure(study, [[arm]], by === undefined ? [] : ["--by", by], {
    by,
    outline: { kind: "run", variant: study.variant, by },
    ...recording,
  });
  return runFigures({ ...header, ...counted, scenario: arm.scenario, catalogue: arm.catalogue }, study.variant, by);
}
