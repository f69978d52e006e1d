// Reading a scenario runs a plug-in's top-level code, and its `prepare` and `check`, on the thread that watches workers.
import type { Game, Procedure } from "../engine/contract/rule-set.ts";
import type { Job, Runner } from "../results/job.ts";
import { ProductError } from "../results/problems.ts";
import type { Task } from "../results/tasks.ts";
import { secondsToLoad } from "../run/watchdog.ts";
import type { ScenarioHost } from "../scenario/host.ts";
import type { Host } from "./host.ts";

/** By URL. A module's top-level code runs once on a thread. */
const loadedHere = new Set<string>();

async function onOwnWorker(host: Host, task: Task<"load">): Promise<void> {
  const executor = host.startExecutor({
    threads: 1,
    timeout: undefined,
    tune: false,
    wasm: "never",
    isSmall: () => false,
  });
  await executor.run(task).finally(() => executor.close());
}

function withTimeLimits(game: Game, { endsWithin }: Host, seconds: number): Game {
  const code = { ...game.code };
  for (const name of ["prepare", "check"] as const) {
    const hook: Procedure | undefined = game.code[name];
    if (hook === undefined || endsWithin === undefined) continue;
    code[name] = (...given: unknown[]): void => {
      if (endsWithin(seconds, () => hook.apply(game.code, given))) return;
      throw new ProductError(
        `The rule set "${game.spec.id}" gave no answer in ${seconds} seconds of computing, in its ${name}(). It may be in an endless loop.`,
      );
    };
  }
  return { ...game, code };
}

/** A host whose plug-ins can't hang it. Each is first loaded on a worker: one of `runner`'s, if there is a runner. */
export function watchingPlugIns(host: Host, runner?: Runner, timeout?: number): ScenarioHost {
  async function load(id: string, plugin: string | undefined): Promise<Game> {
    if (plugin === undefined) return host.games.load(id, plugin);
    const job: Job = { arms: [], seed: 0, plugin };
    const task: Task<"load"> = { kind: "load", from: 0, to: 0, job: JSON.stringify(job) };
    if (!loadedHere.has(plugin)) await (runner?.perform(task) ?? onOwnWorker(host, task));
    const game = await host.games.load(id, plugin);
    loadedHere.add(plugin);
    return withTimeLimits(game, host, secondsToLoad(timeout));
  }
  return { files: host.files, games: { ...host.games, load } };
}
