import type { SingleBar } from "cli-progress";
import type { Progress } from "../index.ts";
import { grouped } from "../results/spelling.ts";
import { tell } from "./output.ts";

/** The pace is taken between these times, once the workers have warmed up. */
const TIMED_SECONDS = { from: 4, to: 8 };
const SHORTEST_FORETOLD_SECONDS = 30;

function duration(seconds: number): string {
  if (!Number.isFinite(seconds)) return "?";
  if (seconds < 100) return `${Math.round(seconds)} s`;
  return seconds < 6000 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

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
export function foreteller(say: (text: string) => void): (progress: Progress, seconds: number) => void {
  let start: { done: number; seconds: number } | undefined;
  let isSaid = false;
  return ({ done, total }, seconds) => {
    if (isSaid || seconds < TIMED_SECONDS.from) return;
    start ??= { done, seconds };
    if (seconds - start.seconds < TIMED_SECONDS.to - TIMED_SECONDS.from || done === start.done) return;
    const left = ((total - done) * (seconds - start.seconds)) / (done - start.done);
    isSaid = left >= SHORTEST_FORETOLD_SECONDS;
    if (isSaid) say(`This will take up to about ${duration(left)} more. Ctrl-C stops it, and reports what it can.`);
  };
}

/** A bar on a terminal, and anywhere a line that says how long a long study will take. */
export async function showProgress(): Promise<{ update(progress: Progress): void; stop(): void }> {
  const bar = await progressBar();
  const started = performance.now();
  const foretell = foreteller((text) => {
    bar?.stop();
    tell(text);
  });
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
