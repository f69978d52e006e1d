// The merge of an explanation's shards, which is the one merge that fights battles.

import type { Game } from "../engine/contract/rule-set.ts";
import { scenarioYaml } from "../report/yaml.ts";
import { TrialError } from "../results/job.ts";
import { InputError } from "../results/problems.ts";
import type { ExplainResult, Result } from "../results/results.ts";
import { gameKey, type Scenario } from "../results/scenario.ts";
import { quote } from "../results/spelling.ts";
import { VERSION } from "../results/version.ts";
import { Scheduler } from "../run/scheduler.ts";
import { fileName, readText } from "../scenario/files/read.ts";
import { Workbook } from "../scenario/files/workbook.ts";
import { loadFor } from "../scenario/load.ts";
import { findRuleSet, sha256 } from "../scenario/rule-sets.ts";
import type { RuleSetSource } from "../scenario/source.ts";
import { Inquirer, type InquiringStudy } from "../studies/explain/inquirer.ts";
import { type ExplainPiece, explainPieces, joinExplanation } from "../studies/explain/shards.ts";
import { refuse } from "../studies/merge.ts";
import { checkOptions, type SimulationOptions } from "../studies/options.ts";
import type { Host } from "./host.ts";
import { memoryHost } from "./memory-host.ts";
import { watchingPlugIns } from "./watched-games.ts";

/** Where the shard was fought, or else in the working folder. A file is loaded only if it is the very one that was fought. */
async function findPlugIn({ files }: Host, { file, result }: ExplainPiece): Promise<string> {
  const path = decodeURIComponent(URL.parse(result.share.plugIn ?? "")?.pathname ?? "").replace(/^\/(?=[a-z]:)/i, "");
  for (const place of [path, fileName(path)])
    if (files.stat(place)?.kind === "file" && (await sha256(readText(files, place))) === result.scenario.ruleset.hash)
      return place;
  const advice = `Put a copy, as it was, at ${quote(path)} or in the working folder.`;
  return refuse(
    file,
    `The merge must fight a few battles, and so needs the plug-in ${quote(fileName(path))}. ${advice}`,
  );
}

/** Gives the game, and the URL of its plug-in if it is one. Throws unless the game here fights the battles that the shards did. */
async function openGame(
  host: Host,
  runner: Scheduler,
  first: ExplainPiece,
): Promise<Pick<RuleSetSource, "game" | "plugin">> {
  const { scenario, shard, version } = first.result;
  const { game, plugin } =
    scenario.ruleset.hash === undefined
      ? { game: await host.games.load(gameKey(scenario.ruleset), undefined), plugin: undefined }
      : await findRuleSet(watchingPlugIns(host, runner), await findPlugIn(host, first));
  const [fought, current] = [shard.revision ?? 1, game.spec.revision ?? 1];
  if (fought === current) return { game, plugin };
  const cause = `This shard was fought under revision ${fought} of its game's rules, and they are at revision ${current}.`;
  return refuse(first.file, `${cause} Merge it with release ${version} of Broadside, and not with ${VERSION}.`);
}

/** A shard may have come from anywhere, and only what the loader has checked may be compiled. So it is read as a file is. */
function checkedScenario({ file, result }: ExplainPiece, game: Game): Scenario {
  const name = `the scenario in ${fileName(file)}`;
  const { files } = memoryHost(new Map([[name, scenarioYaml(result.scenario)]]));
  const { scenario } = loadFor(files, game, name, Workbook).resolve();
  return { ...scenario, ruleset: result.scenario.ruleset };
}

export async function mergeExplanation(
  host: Host,
  inputs: readonly { file: string; result: Result }[],
  { threads, signal }: Pick<SimulationOptions, "threads" | "signal">,
): Promise<ExplainResult> {
  checkOptions({ threads });
  const pieces = explainPieces(inputs);
  const [first] = pieces as [ExplainPiece];
  const { seed, confidence, battles } = first.result;
  const executor = host.startExecutor({ threads, timeout: undefined, tune: false, wasm: "auto", isSmall: () => false });
  const runner = new Scheduler(executor, signal, () => {});
  try {
    const { game, plugin } = await openGame(host, runner, first);
    const scenario = checkedScenario(first, game);
    const job = { arms: [scenario], seed, inquires: true, plugin };
    const study: InquiringStudy = {
      battles,
      confidence,
      workshop: { expect() {} },
      async fightAll(_, from, to, bout) {
        await runner.fight(job, from, to, bout);
        signal?.throwIfAborted();
      },
    };
    return await joinExplanation(new Inquirer(study, { scenario }), pieces);
  } catch (error) {
    if (!(error instanceof TrialError)) throw error;
    throw new InputError(
      `A battle that was played out stopped: ${error.message}. To see where, explain without --shard.`,
    );
  } finally {
    await runner.close();
  }
}
