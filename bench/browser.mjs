// Opens the workbench in Chromium, and prints one figure about it.
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { bundleScript } from "../scripts/inline-script.ts";
import { pageHolding } from "../src/library/work.ts";
import { launchBrowser } from "../test/support/browser.ts";

const [measure, scenario, seconds] = process.argv.slice(2);
const FILE = resolve("bench/.build/workbench.html");
const files = [
  ["main.yaml", "include: [scenario.yaml]\nbattles: 1e11\n"],
  ["scenario.yaml", readFileSync(scenario, "utf8")],
];

/** One worker's battles a second, in the second half of the time. The page's own run is stopped first. */
async function rate(page) {
  await page.getByRole("button", { name: "Stop" }).click();
  await page.evaluate(await bundleScript("test/support/workbench-engine.ts"));
  return page.evaluate(`(async () => {
    const samples = [];
    const onNews = ({ progress }) => progress && samples.push({ done: progress.done, at: performance.now() / 1000 });
    const work = { main: "main.yaml", files: new Map(${JSON.stringify(files)}) };
    await startEngine(1).call("answer", work, [{}], { signal: AbortSignal.timeout(${1000 * seconds}), onNews });
    const last = samples.at(-1);
    const warm = samples.find(({ at }) => at >= (samples[0].at + last.at) / 2);
    return (last.done - warm.done) / (last.at - warm.at);
  })()`);
}

/** The longest wait between two frames while the page fights, against the median one. */
function frames(page) {
  return page.evaluate(`(async () => {
    const times = [];
    do times.push(await new Promise(requestAnimationFrame));
    while (times.at(-1) - times[0] < ${1000 * seconds});
    const waits = times.slice(1).map((time, i) => time - times[i]).sort((a, b) => a - b);
    return waits.at(-1) / waits[waits.length >> 1];
  })()`);
}

writeFileSync(
  FILE,
  pageHolding(readFileSync("dist/workbench.html", "utf8"), { main: "main.yaml", files: new Map(files) }),
);
const browser = await launchBrowser();
const page = await browser.newPage();
await page.goto(pathToFileURL(FILE).href);
await page.waitForSelector('[data-state="partial"]');
console.log(await { rate, frames }[measure](page));
await browser.close();
