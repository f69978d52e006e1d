import { type SheetOptions, sheet } from "../../library/sheet.ts";
import { typicalBattles } from "../../library/typical-battles.ts";
import { bodyHtml } from "../../report/html/page.ts";
import { optionsOf } from "../../report/next/commands.ts";
import { nextSteps } from "../../report/next/index.ts";
import type { NextStep } from "../../report/page.ts";
import { type Format, type Reportable, readable, render } from "../../report/render.ts";
import { scenarioYaml } from "../../report/yaml.ts";
import { InputError } from "../../results/problems.ts";
import type { ReplayResult, RunResult } from "../../results/results.ts";
import type { Options } from "../ask/request.ts";
import type { CallContext } from "../engine/context.ts";
import { inPageWords } from "../page-words.ts";
import { type Findings, findingsIn } from "./findings.ts";

export interface View {
  html: string;
  next: NextStep[];
  /** The result's scenario as a file, for one that was opened without it. */
  scenario?: string;
  findings?: Findings;
}

const FLAG_KEPT_WHOLE = /<span class="whole">(--[a-z-]+)<\/span>/g;

/** A baseline is a file that the command keeps beside the scenario, and a replay is in a player already. */
function isOfUseHere({ command }: NextStep, { kind }: Reportable): boolean {
  return command?.options.baseline === undefined && !(kind === "replay" && command?.options.out !== undefined);
}

export async function view(context: CallContext, given: Reportable, csvLocale: string | undefined): Promise<View> {
  const result = readable(given);
  const html = inPageWords((await bodyHtml(result, csvLocale)).replace(FLAG_KEPT_WHOLE, "$1"));
  if (result.kind === "rules") return { html, next: [] };
  if (context.work === undefined)
    return { html, next: [], scenario: "scenario" in result ? scenarioYaml(result.scenario) : undefined };
  const next = nextSteps(result)
    .filter((step) => isOfUseHere(step, result))
    .map((step) => ({ ...step, advice: inPageWords(step.advice) }));
  return { html, next, findings: await findingsIn(context, result) };
}

const typicalOf = ({ host, main, signal }: CallContext, result: RunResult): Promise<ReplayResult[]> =>
  typicalBattles(host(), main, result, { ...optionsOf(result), signal });

export async function typicalWin(context: CallContext, result: RunResult, side: string): Promise<ReplayResult> {
  const found = (await typicalOf(context, result)).find(({ winner }) => winner === side);
  if (found === undefined) throw new InputError(`No typical win for ${side} was found.`);
  return found;
}

/** As the command's `--out` would write it. */
export async function exported(
  context: CallContext,
  result: Reportable,
  format: Format,
  csvLocale: string | undefined,
): Promise<string> {
  const hasTypical = format === "html" && result.kind === "run" && context.work !== undefined && !result.partial;
  const replays = hasTypical ? await typicalOf(context, result) : [];
  const text = await render(result, { format, csvLocale, replays, ...(context.work && { scenarios: [context.main] }) });
  return format === "csv" ? text.replace(/^\ufeff?/, "\ufeff") : text;
}

export function tableSheet({ host, main }: CallContext, { variant, set }: Options): Promise<string> {
  return sheet(host(), main, { variant, set, format: "html" } as SheetOptions);
}
