// Runs the built library for some seconds in a process of its own, and prints what it did once it was warm.
const { study = "run", library = "../dist/index.js", scenario, seconds, ...options } = JSON.parse(process.argv[2]);
const { compare, run, sweep } = await import(library);
const stop = new AbortController();
const samples = [];

function onProgress({ done }) {
  samples.push({ done, at: performance.now() / 1000 });
  if (seconds !== undefined && samples.at(-1).at - samples[0].at > seconds) stop.abort();
}

const result = await { run, compare, sweep }[study](scenario, {
  battles: 1e11,
  threads: 1,
  tuneV8: true,
  ...options,
  signal: stop.signal,
  onProgress,
});
const [first, last] = [samples[0], samples.at(-1)];
const warm = samples.find(({ at }) => at >= (first.at + last.at) / 2);
console.log(
  JSON.stringify({
    battlesPerSecond: (last.done - warm.done) / (last.at - warm.at),
    battles: result.battles,
    metrics: result.metrics,
    cpuSeconds: (process.cpuUsage().user + process.cpuUsage().system) / 1e6,
    peakMegabytes: process.resourceUsage().maxRSS / 1024,
  }),
);
