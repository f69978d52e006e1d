import { beforeAll, expect, onTestFinished, test } from "vitest";
import { scenarios } from "../../dist/index.js";
import { bundleScript } from "../../scripts/inline-script.ts";
import { BROWSER, FIREFOX, launchBrowser, launchFirefox } from "../support/browser.ts";
import { broadside } from "../support/files.ts";
import { ANSWERED, workbenchUrl } from "../support/workbench.ts";

const RUNS = scenarios().flatMap(({ name, runs }) => (runs ? [["run", name, { battles: 30 }]] : []));
const STUDIES = [
  ["compare", "fires-and-dousing", { battles: 300 }],
  ["sweep", "frigate-duel", { battles: 200, vary: "Hawk.guns=Fair..Great" }],
  ["balance", "squadrons", { battles: 300, vary: "Brig.count=1..8" }],
  ["audit", "frigate-duel", { battles: 300, budget: 5000 }],
  ["explain", "frigate-duel", { battles: 100, budget: 20_000 }],
  ["tournament", "frigate-duel", { battles: 200 }],
];
const CASES = [...RUNS, ...STUDIES];
const printed = new Map();

beforeAll(async () => {
  const left = [...CASES];
  const work = async () => {
    for (let next = left.pop(); next !== undefined; next = left.pop()) {
      const [kind, name, options] = next;
      const flags = Object.entries(options).flatMap(([flag, value]) => [`--${flag}`, String(value)]);
      printed.set(next, (await broadside(kind, name, ...flags, "--threads", "1", "--format", "json")).stdout);
    }
  };
  await Promise.all([work(), work()]);
}, 900_000);

test.for([
  ["Chromium", BROWSER, launchBrowser],
  ["Firefox", FIREFOX, launchFirefox],
])("in %s, every bundled scenario gives the command's JSON", async ([title, path, launch], { skip }) => {
  if (path === undefined) skip(`${title} is not installed`);
  const browser = await launch();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(workbenchUrl({ "first.yaml": "include: [frigate-duel]\nbattles: 500" }));
  await page.waitForSelector(ANSWERED);
  await page.evaluate(
    `${await bundleScript("test/support/workbench-engine.ts")}; void (globalThis.engine = startEngine(2))`,
  );
  expect(RUNS.length).toBeGreaterThan(60);
  for (const one of CASES) {
    const json = await page.evaluate(`(async ([kind, name, options]) => {
      const work = await engine.call("copyOfBundled", undefined, [name]);
      return engine.call("exported", work, [await engine.call("study", work, [kind, options]), "json"]);
    })(${JSON.stringify(one)})`);
    expect.soft(json === printed.get(one), `${one[0]} ${one[1]}`).toBe(true);
  }
});
