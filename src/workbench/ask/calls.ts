import type { Host } from "../../library/host.ts";
import { replayToRead } from "../../library/replay-to-read.ts";
import {
  audit,
  balance,
  check,
  compare,
  explain,
  fleets,
  optimize,
  run,
  sweep,
  tournament,
  weights,
} from "../../library/simulate.ts";
import type { Result } from "../../results/results.ts";
import type { Progress } from "../../studies/options.ts";
import type { CallContext } from "../engine/context.ts";
import type { Options } from "./request.ts";

const STUDIES = {
  audit,
  balance,
  check,
  compare,
  explain,
  fleets,
  optimize,
  replay: replayToRead,
  run,
  sweep,
  tournament,
  weights,
};

/** A search reports thousands of times a second, and the page need hear far less often. */
const MILLISECONDS_BETWEEN_NEWS = 100;

export function study(
  { host, main, signal, tell }: CallContext,
  kind: Result["kind"],
  options: Options,
): Promise<Result> {
  let toldAt = 0;
  const onProgress = (progress: Progress): void => {
    if (performance.now() - toldAt < MILLISECONDS_BETWEEN_NEWS) return;
    toldAt = performance.now();
    tell({ progress });
  };
  // The library checks its options itself.
  const conduct = STUDIES[kind] as (host: Host, scenario: string, options: object) => Promise<Result>;
  return conduct(host(), main, { ...options, signal, onProgress, ...(kind === "optimize" && { bestSoFar: true }) });
}
