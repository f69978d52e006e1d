import type { Host } from "../library/host.ts";
import { GuardedFiles } from "../run/guarded-files.ts";
import { inPlaceAtFirst } from "../run/in-place.ts";
import { disk } from "./disk.ts";
import { nodeGames } from "./plug-in-files.ts";
import { Pool } from "./pool.ts";
import { usableCores } from "./threads.ts";
import { endsWithin } from "./time-limit.ts";
import { worker } from "./worker.ts";

/** The disk, and worker threads. Make one for each command, since it remembers which files were read. */
export function nodeHost(): Host {
  const files = new GuardedFiles(disk);
  return {
    files,
    games: nodeGames(files),
    startExecutor: ({ threads = usableCores(), timeout, tune, wasm, isSmall }) =>
      inPlaceAtFirst(worker, new Pool(threads, timeout, { tune, wasm }), isSmall),
    endsWithin,
    warn: (message) => process.emitWarning(message, "BroadsideWarning"),
  };
}
