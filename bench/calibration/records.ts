// How often is a record of games that was drawn from the simulation itself called a misfit?
import type { ArmTally } from "../../src/results/tally.ts";
import { fitOf } from "../../src/studies/observed/fit.ts";
import { readRecord, sheetOf } from "../../src/studies/observed/record.ts";
import { runStudy } from "../../src/studies/run.ts";
import { studiesOf } from "./battles.ts";
import { type Finding, Findings, under } from "./findings.ts";

const FEW_COLUMNS = ["winner", "turns", "ending", "damageTaken.Red", "plunder.Red"];
const RECORDS: [name: string, games: number, columns?: string[]][] = [
  ["12 games, with five columns", 12, FEW_COLUMNS],
  ["12 games, with every column of --records", 12],
  ["60 games, with five columns", 60, FEW_COLUMNS],
  ["60 games, with only the winner", 60, ["winner"]],
];

export async function falseMisfits(records: number): Promise<Finding[]> {
  const studyOf = await studiesOf({ include: ["frigate-duel"] });
  const study = studyOf({ battles: 5000 });
  const tally = (await runStudy(study, {})).counts[0]?.arms[0] as ArmTally;
  const games: Record<string, unknown>[] = [];
  await runStudy(studyOf({ battles: 60 * records, seed: 2 }), {
    onRecords(rows, columns) {
      for (const row of rows) games.push(Object.fromEntries(columns.map((name, i) => [name, row[i]])));
    },
  });
  const findings = new Findings();
  for (const [name, size, columns = Object.keys(games[0] ?? {})] of RECORDS) {
    for (let record = 0; record < records; record++) {
      const rows = games
        .slice(record * size, (record + 1) * size)
        .map((game) => Object.fromEntries(columns.map((column) => [column, game[column]])));
      const { observed } = fitOf(readRecord(sheetOf(rows, name), study.base), tally, study.confidence);
      findings.count(`misfit of ${name}`, under(0.05), !observed.fits);
    }
  }
  return findings.list();
}
