// The sheet for the table, as index.ts describes it but with a host.
import type { Briefing } from "../results/briefing.ts";
import { InputError } from "../results/problems.ts";
import type { ReplayEvent } from "../results/replay.ts";
import { unknown } from "../results/spelling.ts";
import { loadScenario, type ScenarioInput, type Settings } from "../scenario/load.ts";
import { overrideText } from "../scenario/paths.ts";
import { replayStudy } from "../studies/replay.ts";
import { checkArgument, readOptions, SCENARIO, SETTINGS, SIGNAL, TEXT, WIDTH } from "./arguments.ts";
import { conduct } from "./conduct.ts";
import type { Host } from "./host.ts";
import { sheetText } from "./shell.ts";
import { watchingPlugIns } from "./watched-games.ts";

const SHEET_FORMATS = ["html", "md", "table"] as const;

export interface SheetOptions {
  /** One of the scenario's variants. */
  variant?: string;
  set?: Settings;
  /** By default, `html`. */
  format?: (typeof SHEET_FORMATS)[number];
  /** The columns that `table` must fit. */
  width?: number;
  signal?: AbortSignal;
}

type Request = Pick<SheetOptions, "variant" | "set" | "signal">;

/** A set-up that goes evenly one of two ways looks fixed in so many battles once in 30,000 times. */
const OPENINGS_COMPARED = 16;

/** The events of a few battles, each cut to one turn, which is the least that a battle can last. */
async function openingsOf(
  host: Host,
  scenario: ScenarioInput,
  request: Request,
  set: string[],
): Promise<ReplayEvent[][]> {
  const options = { ...request, set: [...set, "maxTurns=1"], threads: 1 };
  const { openings } = await conduct(host, [scenario], { options, warnings: [] }, async (study) => {
    const first = await replayStudy(study, {});
    const openings = [first.events];
    for (let battle = 1; battle < OPENINGS_COMPARED; battle++)
      openings.push((await replayStudy(study, { battle })).events);
    return { ...first, openings };
  });
  return openings;
}

export async function briefing(
  host: Host,
  scenario: ScenarioInput,
  request: Request,
): Promise<Briefing & { warnings: string[] }> {
  const source = await loadScenario(watchingPlugIns(host), scenario, request.set);
  const variant = request.variant === undefined ? undefined : source.variant(request.variant);
  const overrides = source.overrides(request.set);
  const arm = source.resolve([...(variant?.overrides ?? []), ...overrides]);
  const set = overrides.map(overrideText);
  const { spec, code } = source.game;
  const { briefingOf } = await import("../scenario/briefing/briefing.ts");
  return {
    ...briefingOf(arm.scenario, source),
    subtitle: [!spec.hasPhases && `For ${spec.title}`, variant && `variant ${variant.name}`, ...set]
      .filter(Boolean)
      .join(" · "),
    openings: code.display?.map === undefined ? [] : await openingsOf(host, scenario, request, set),
    warnings: arm.warnings,
  };
}

export async function sheet(host: Host, scenario: ScenarioInput, given?: SheetOptions): Promise<string> {
  checkArgument("The scenario of sheet", scenario, SCENARIO);
  const types = { variant: TEXT, set: SETTINGS, format: TEXT, width: WIDTH, signal: SIGNAL };
  const read = readOptions("sheet", given, types);
  const { format = "html", width, ...request } = read.options;
  if (!SHEET_FORMATS.includes(format)) throw new InputError(unknown("format for a sheet,", format, SHEET_FORMATS));
  const made = await briefing(host, scenario, request);
  for (const warning of [...made.warnings, ...read.warnings]) host.warn(warning);
  return sheetText(made, format, width);
}
