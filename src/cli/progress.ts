import type { SingleBar } from "cli-progress";
import type { Progress } from "../index.ts";
import { duration } from "../library/shell.ts";
import { grouped } from "../results/spelling.ts";
import { tell } from "./output.ts";

/** The pace is taken between the first two of these times, once the workers have warmed up. Less than `shortest` goes unsaid. */
const SECONDS = { from: 4, to: 8, shortest: 30 };
/** An explanation's length has little to do with `--battles`, so it is foretold sooner. */
const SECONDS_TO_EXPLAIN = { from: 2, to: 4, shortest: 6 };
/** Their first few battles wait on compiling and translating, and so say nothing of the pace. */
const STARTS_WITH_PILOT = ["explain", "audit", "optimize"];
/** For those, it is taken once this share is done, or after so long. */
const SETTLED = { share: 0.005, seconds: 60 };
const REPORT_WHEN_STOPPED = ["run", "compare", "weights", "sweep", "audit", "optimize"];

async function progressBar(): Promise<SingleBar | undefined> {
  if (!process.stderr.isTTY) return undefined;
  const { SingleBar } = await import("cli-progress");
  const format = "{bar} {percentage}%  {value} battles  {eta} left";
  const formatValue = (value: number, _: unknown, type: string): string =>
    type === "value" ? grouped(value) : type === "eta" ? duration(value) : String(value);
  return new SingleBar({
    format,
    formatValue,
    barCompleteChar: "█",
    barIncompleteChar: "░",
    clearOnComplete: true,
    linewrap: true,
    etaBuffer: 50,
  });
}

/** Makes a listener to progress that says, once, how long the rest will take, unless that is soon. */
export function foreteller(say: (text: string) => void, kind = "run"): (progress: Progress, seconds: number) => void {
  const { from, to, shortest } = kind === "explain" ? SECONDS_TO_EXPLAIN : SECONDS;
  const stopping = `Ctrl-C stops it${REPORT_WHEN_STOPPED.includes(kind) ? ", and reports what it can" : ""}.`;
  let start: { done: number; seconds: number } | undefined;
  let isSaid = false;
  return ({ done, total }, seconds) => {
    const isSettled = !STARTS_WITH_PILOT.includes(kind) || done >= SETTLED.share * total || seconds >= SETTLED.seconds;
    if (isSaid || seconds < from || !isSettled) return;
    start ??= { done, seconds };
    if (seconds - start.seconds < to - from || done === start.done) return;
    const left = ((total - done) * (seconds - start.seconds)) / (done - start.done);
    isSaid = left >= shortest;
    if (isSaid) say(`This will take up to about ${duration(left)} more. ${stopping}`);
  };
}

/** A bar on a terminal, and anywhere a line that says how long a long study will take. */
export async function showProgress(kind: string): Promise<{ update(progress: Progress): void; stop(): void }> {
  const bar = await progressBar();
  const started = performance.now();
  const foretell = foreteller((text) => {
    bar?.stop();
    tell(text);
  }, kind);
  return {
    update(progress) {
      foretell(progress, (performance.now() - started) / 1000);
      if (!bar?.isActive) bar?.start(progress.total, progress.done);
      bar?.setTotal(progress.total);
      bar?.update(progress.done);
    },
    stop: () => bar?.stop(),
  };
}
