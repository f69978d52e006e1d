import { readdirSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { replay, report, run } from "../../dist/index.js";
import { BROWSER, launchBrowser } from "../support/browser.ts";
import { AWKWARD } from "./awkward.ts";

if (BROWSER === undefined) console.warn("Skipping the browser tests: there is no Chromium on the path.");

describe.skipIf(BROWSER === undefined)("in a browser", () => {
  let browser: Awaited<ReturnType<typeof launchBrowser>>;
  beforeAll(async () => {
    browser = await launchBrowser();
  }, 60_000);
  afterAll(() => browser.close());

  async function open(html) {
    const page = await browser.newPage({ viewport: { width: 375, height: 700 } });
    const troubles = [];
    page.on("console", (message) => troubles.push(message.text()));
    page.on("pageerror", (error) => troubles.push(error.message));
    page.on("request", (request) => troubles.push(request.url()));
    await page.setContent(html);
    return { page, troubles };
  }

  const saved = readdirSync("test/formats/samples").filter(
    (file) => file.endsWith(".json") && !/baseline|checkpoint|shard/.test(file),
  );

  test.each(saved)("the page of %s fits a phone, with no error and no request", async (file) => {
    const html = await report(`test/formats/samples/${file}`, { format: "html" });
    const { page, troubles } = await open(html);
    expect(await page.textContent(".answer")).toMatch(/\.$/);
    expect([await page.evaluate("document.documentElement.scrollWidth"), troubles, html.length < 1e6]).toEqual([
      375,
      [],
      true,
    ]);
  });

  test("a replay steps back and forth, and its ships move on the map", async () => {
    const { page, troubles } = await open(await report(await replay("shannon-and-chesapeake"), { format: "html" }));
    await page.emulateMedia({ reducedMotion: "reduce" });
    const state = async () => [await page.innerHTML(".sea-view"), await page.innerText(".ship-cards")];
    await page.click("[data-move=start]");
    const start = await state();
    await page.click("[data-move=next]");
    expect(await page.textContent("output")).toMatch(/step 2 of/);
    await page.click("[data-move=end]");
    expect((await state()).map((now, i) => now === start[i])).toEqual([false, false]);
    await page.click("[data-move=start]");
    expect([await state(), troubles]).toEqual([start, []]);
    // The map closes in on the ships, until the whole of it is asked for.
    const width = async () => Number((await page.getAttribute(".sea-view", "viewBox")).split(" ")[2]);
    await page.click("[data-move=end]");
    const close = await width();
    await page.check(".whole-map input");
    expect(await width()).toBeGreaterThan(2 * close);
  });

  test("awkward names are only text", async () => {
    const { page, troubles } = await open(
      await report(await run(AWKWARD, { battles: 50 }), { format: "html", replays: [await replay(AWKWARD)] }),
    );
    expect([await page.locator("b").count(), await page.textContent(".ship-cards"), troubles]).toEqual([
      0,
      expect.stringContaining("<b>Ærø</b>"),
      [],
    ]);
  });
});
