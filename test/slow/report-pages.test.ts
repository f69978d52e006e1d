// Every kind of report, and the sheet, in Chromium.
import { readFileSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { report, run, sheet, sweep, weights } from "../../dist/index.js";
import { BROWSER, launchBrowser, seriousFindings } from "../support/browser.ts";
import { FAR_NAMES } from "../support/far-names.ts";

const DESKTOP = { width: 1440, height: 900 };
const PHONE = { width: 375, height: 700 };
const FEW = { battles: 60, threads: 1 };

const saved = (name: string) => JSON.parse(readFileSync(`test/formats/samples/${name}.json`, "utf8"));
const html = async (result) => report(await result, { format: "html", scenarios: ["duel.yaml"] });
const checkWith = (verdict: string) => {
  const result = saved("1-check");
  return { ...result, checks: result.checks.map((check) => ({ ...check, verdict })) };
};

const REPORTS = {
  ...Object.fromEntries(
    ["1-compare", "1-balance", "1-tournament", "3-costs", "3-fleets", "2-optimize", "2-audit", "3-explain"].map(
      (name) => [name, () => html(saved(name))],
    ),
  ),
  "a failed check": () => html(checkWith("fail")),
  "a run with far names": () => html(run(FAR_NAMES, FEW)),
  weights: () => html(weights("frigate-duel", { ...FEW, side: "Red" })),
  "a sweep with far names": () => html(sweep(FAR_NAMES, { ...FEW, vary: "三笠.guns=1..2" })),
  "a grid": () => html(sweep("frigate-duel", { ...FEW, vary: ["Hawk.guns=1..2", "Bear.guns=1..2"] })),
};
const PAGES = {
  ...REPORTS,
  "a sheet": () => sheet("hold-the-roads"),
  "a sheet with far names": () => sheet(FAR_NAMES),
};

describe.skipIf(BROWSER === undefined)("in a browser", () => {
  let browser: Awaited<ReturnType<typeof launchBrowser>>;
  let page: Awaited<ReturnType<typeof browser.newPage>>;
  beforeAll(async () => {
    browser = await launchBrowser();
    page = await browser.newPage();
  }, 60_000);
  afterAll(() => browser.close());

  async function open(text: string, viewport = DESKTOP) {
    await page.emulateMedia({ media: "screen", colorScheme: "light" });
    await page.setViewportSize(viewport);
    await page.setContent(text);
  }
  const savedBy = async (link) => decodeURIComponent((await link.getAttribute("href")).replace(/^[^,]*,/, ""));

  test.each(Object.keys(PAGES))(
    "%s fits a desktop and a phone, light and dark, with no serious finding",
    async (name) => {
      await open(await PAGES[name]());
      expect((await page.locator("main").boundingBox()).width).toBeGreaterThan(1200);
      const findings = await seriousFindings(page);
      for (const [viewport, colorScheme] of [
        [DESKTOP, "dark"],
        [PHONE, "light"],
        [PHONE, "dark"],
      ]) {
        await page.setViewportSize(viewport);
        await page.emulateMedia({ colorScheme });
        findings.push(...(await seriousFindings(page)));
      }
      expect([findings, await page.evaluate("document.documentElement.scrollWidth")]).toEqual([[], PHONE.width]);
      if (!(name in REPORTS)) return;
      expect(await page.innerText("main > :last-child")).toMatch(/^What to do next\n.*broadside \w+ duel.yaml/s);
      expect(await page.locator("figure:not(:has(a[download]))").count()).toBe(0);
    },
  );

  test("each chart saves its own data", async () => {
    const result = await run("frigate-duel", FEW);
    await open(await html(result));
    const [length, damage] = await Promise.all(
      ["Battle length", "Damage taken, by ship"].map((title) =>
        savedBy(page.locator("figure", { hasText: title }).locator("a")),
      ),
    );
    const [turns, times] = result.counts[0].arms[0].histograms.turns[0];
    expect(length).toContain(`Turns,% of battles\n${turns},${Number(((100 * times) / 60).toPrecision(12))}\n`);
    expect(damage).toContain(`\nBear,Blue,hull,${result.metrics["damageTaken.Bear.hull"].value}\n`);
  });

  test.each(["light", "dark"])("a side has one colour in a chart, a table and a list, when %s", async (colorScheme) => {
    await open(await html(run("frigate-duel", FEW)));
    await page.emulateMedia({ colorScheme });
    const styles = (selector: string, property: string) =>
      page.locator(selector).evaluateAll((all, name) => all.map((one) => getComputedStyle(one)[name]), property);
    const [red, blue] = await styles("section:has(h2:text('Who wins')) .mark-rect path", "fill");
    expect(red).not.toBe(blue);
    expect(new Set(await styles(":is(td, th, li):has-text('Red') > .swatch", "color"))).toEqual(new Set([red]));
    expect(new Set(await styles(":is(td, th, li):has-text('Blue') > .swatch", "color"))).toEqual(new Set([blue]));
  });

  test("far names stay whole and apart in a chart, and don't reorder a sentence", async () => {
    await open(await REPORTS["a run with far names"](), PHONE);
    const chart = page.locator("figure", { hasText: "Damage taken, by ship" });
    const labels = await chart.locator(".role-axis-label text").allTextContents();
    expect(["first", "other"].map((word) => labels.filter((label) => label.includes(word)).length)).toEqual([1, 1]);
    const boxes = await chart
      .locator(".legend li, .role-axis-label text")
      .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
    const overlaps = boxes.filter((a, i) =>
      boxes
        .slice(i + 1)
        .some((b) => a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1),
    );
    expect([overlaps, boxes.filter(({ left }) => left < 0)]).toEqual([[], []]);
    // The count follows an Arabic name, and would be drawn to its left if the two ran together.
    const isInOrder = await page
      .locator("li.of-side bdi")
      .first()
      .evaluate((name) => {
        const count = new Range();
        count.setStart(name.nextSibling, 2);
        count.setEnd(name.nextSibling, 3);
        return count.getBoundingClientRect().left > name.getBoundingClientRect().right;
      });
    expect(isInOrder).toBe(true);
  });

  test("a failed check differs from a pass in words and in shape", async () => {
    const looks = [];
    for (const verdict of ["pass", "fail", "inconclusive"]) {
      await open(await html(checkWith(verdict)));
      const frame = await page.locator(".answer").evaluate((one) => getComputedStyle(one).borderTopStyle);
      looks.push(`${await page.innerText(".banner")}, ${frame}`);
    }
    expect(looks).toEqual(["✓ PASSED, none", "✗ FAILED, solid", "? INCONCLUSIVE, dashed"]);
  });

  test("a printed report has no YAML, and a sheet takes few pages", async () => {
    const sheets = async () => (await page.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g).length;
    await open(await html(run("frigate-duel", FEW)));
    await page.emulateMedia({ media: "print" });
    expect([await page.innerText("main"), await sheets()]).toEqual([
      expect.not.stringContaining("ruleset:"),
      expect.toSatisfy((count) => count <= 3),
    ]);
    await open(await sheet("hold-the-roads"));
    await page.emulateMedia({ media: "print" });
    expect(await page.locator(".sea-view .ship").count()).toBe(2);
    expect(await page.locator("article:has-text('Amelia') .boxes i").count()).toBe(6 + 6 + 6 + 8);
    expect(await sheets()).toBeLessThanOrEqual(2);
  });
});
