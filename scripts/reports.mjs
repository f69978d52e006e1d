// Rebuilds reports/: one example of each kind, and the manual's pictures.
import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { launchBrowser } from "../test/support/browser.ts";

const REPORTS = {
  run: "run sloop-and-galleon --out reports/run.md --out reports/run.csv",
  series: "run cruiser-campaign --battles 4000",
  compare: "compare inshore-squadrons --battles 10000 --out reports/compare.md",
  weights: "weights frigate-duel --side Red --battles 30000",
  sweep: "sweep frigate-duel --vary Hawk.guns=Mediocre..Legendary --battles 20000",
  grid: "sweep frigate-duel --vary Hawk.hull=Fair..Superb --vary Bear.guns=Fair..Legendary --battles 10000",
  balance: "balance squadrons --vary Brig.count=1..8 --battles 20000",
  tournament: "tournament frigate-duel --policies balanced,gunner,boarder,pirate --battles 10000",
  classes: "tournament frigate-duel --classes sloop,brig,frigate,galleon --budget 300 --battles 5000",
  fleets: "fleets squadrons --side Brethren --classes sloop,brig,frigate --budget 300",
  explain: "explain frigate-duel",
  optimize: "optimize frigate-duel --variant aimed --side Red --battles 30000",
  audit: "audit sloop-and-galleon",
  check: "check sloop-and-galleon chase --battles 10000 --out reports/check.md --out reports/check.xml",
  sheet: "sheet inshore-squadrons",
  replay: "replay inshore-squadrons",
};

for (const [name, command] of Object.entries(REPORTS)) {
  execFileSync(process.execPath, ["dist/cli.js", ...command.split(" "), "--out", `reports/${name}.html`], {
    stdio: ["ignore", "inherit", "inherit"],
  });
}

const browser = await launchBrowser();
const page = await browser.newPage({ viewport: { width: 1280, height: 860 }, reducedMotion: "reduce" });
const open = (file) => page.goto(pathToFileURL(resolve(file)).href);
const press = (name) => page.getByRole("button", { name }).first().click();

await open("reports/replay.html");
await page
  .getByText(/^Sloop-1 fires .* a hit/)
  .first()
  .click();
await page.evaluate("scrollTo(0, 0)");
await page.screenshot({ path: "reports/replay.png" });

// Low enough for the README's first screen.
await page.setViewportSize({ width: 1360, height: 560 });
await open("dist/workbench.html");
await press(/^Two frigates Like/);
const answered = () => page.locator('.workspace [data-state="done"]').waitFor();
await answered();
await press("Pin this version");
await page
  .getByRole("group", { name: "Bear" })
  .getByRole("combobox", { name: "Hull" })
  .selectOption({ label: "Great" });
await page.locator(".since-pin .clear").first().waitFor();
await answered();
await page.locator(".forms-pane").evaluate((pane) => pane.scrollTo(0, 0));
await page.screenshot({ path: "reports/workbench.png" });
await browser.close();
