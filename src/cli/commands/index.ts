import type { Command } from "../flags.ts";
import { auditCommand } from "./audit.ts";
import { balanceCommand } from "./balance.ts";
import { checkCommand } from "./check.ts";
import { compareCommand } from "./compare.ts";
import { explainCommand } from "./explain.ts";
import { fleetsCommand } from "./fleets.ts";
import { initCommand } from "./init.ts";
import { mergeCommand } from "./merge.ts";
import { optimizeCommand } from "./optimize.ts";
import { replayCommand } from "./replay.ts";
import { reportCommand } from "./report.ts";
import { rulesCommand } from "./rules.ts";
import { runCommand } from "./run.ts";
import { scenariosCommand } from "./scenarios.ts";
import { schemaCommand } from "./schema.ts";
import { sheetCommand } from "./sheet.ts";
import { sweepCommand } from "./sweep.ts";
import { tournamentCommand } from "./tournament.ts";
import { validateCommand } from "./validate.ts";
import { weightsCommand } from "./weights.ts";
import { workbenchCommand } from "./workbench.ts";

/** In the order that help lists them. */
export const COMMANDS: readonly Command[] = [
  workbenchCommand,
  runCommand,
  compareCommand,
  weightsCommand,
  sweepCommand,
  balanceCommand,
  tournamentCommand,
  fleetsCommand,
  optimizeCommand,
  auditCommand,
  explainCommand,
  checkCommand,
  replayCommand,
  sheetCommand,
  mergeCommand,
  reportCommand,
  validateCommand,
  initCommand,
  rulesCommand,
  scenariosCommand,
  schemaCommand,
];
