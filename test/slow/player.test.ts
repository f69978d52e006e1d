import { readdirSync } from "node:fs";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { replay, report, run } from "../../dist/index.js";
import { AWKWARD } from "../report/awkward.ts";
import { BROWSER, launchBrowser, seriousFindings } from "../support/browser.ts";

const DESKTOP = { width: 1360, height: 900 };
const PHONE = { width: 375, height: 700 };
/** Their chances are quick to work out. */
const WITH_CHART = ["river-rams", "musketeers"];
const LONG = "Nuestra Señora de la Santísima Trinidad y del Buen Fin";
const fleets = (ruleset, [first, second], ships) => ({
  ruleset,
  sides: {
    [first]: { ships: Object.fromEntries(ships.slice(0, 2).map((name) => [name, {}])) },
    [second]: { ships: Object.fromEntries(ships.slice(2).map((name) => [name, {}])) },
  },
});

describe.skipIf(BROWSER === undefined)("the replay player", () => {
  let browser: Awaited<ReturnType<typeof launchBrowser>>;
  let troubles = [];
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    const seen = troubles;
    troubles = [];
    expect(seen).toEqual([]);
  });
  afterAll(() => browser.close());

  async function open(result, { replays, ...options } = {}) {
    const page = await browser.newPage({ viewport: DESKTOP, reducedMotion: "reduce", ...options });
    page.on("console", (message) => troubles.push(message.text()));
    page.on("pageerror", (error) => troubles.push(error.message));
    page.setDefaultTimeout(20_000);
    await page.setContent(await report(result, { format: "html", replays }));
    return page;
  }

  const stepsOf = (page) => page.$$eval("[type=range]", (sliders) => sliders.map((slider) => slider.valueAsNumber));
  const stepOf = async (page) => (await stepsOf(page))[0];
  const lastStep = async (page) => Number(await page.getAttribute("[type=range]", "max"));
  const boxesOf = (page, selector) =>
    page.$$eval(selector, (all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 4;
  const overlapsAmong = (boxes) => boxes.filter((a, i) => boxes.slice(0, i).some((b) => overlap(a, b)));
  const stepTo = (page, selector) =>
    page.evaluate(async (wanted) => {
      const slider = document.querySelector("[type=range]");
      while (!document.querySelector(wanted) && slider.value !== slider.max) {
        document.querySelector("[data-move=next]").click();
        await Promise.resolve();
      }
    }, selector);

  test.each([
    ["winchelsea", DESKTOP, "light"],
    ["hex-sail", DESKTOP, "dark"],
    ["river-rams", PHONE, "dark"],
    ["musketeers", PHONE, "light"],
    ["party-of-heroes", DESKTOP, "light"],
    ["salvo", PHONE, "dark"],
    ["dreadnoughts", PHONE, "light"],
  ])("%s marks the acting ship and its hit, fits, and has no serious finding", async (name, viewport, colorScheme) => {
    const page = await open(await replay(name, { chances: WITH_CHART.includes(name), precision: 0.1, threads: 1 }), {
      viewport,
      colorScheme,
    });
    await stepTo(page, ".battle-picture:has(svg .acting) .shot.hit");
    expect(await page.locator(".battle-picture svg .acting").count()).toBe(1);
    expect(await page.locator(".shot.hit").count()).toBeGreaterThan(0);
    expect(await page.locator(".gauge-left").count()).toBeGreaterThan(1);
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(viewport.width);
    expect(await seriousFindings(page)).toEqual([]);
  });

  test("Play goes on at the chosen speed, Pause holds, and the end stops it", async () => {
    const page = await open(await replay("river-rams", { battle: 3 }));
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    const stepsIn = async (seconds) => {
      await page.keyboard.press("Home");
      await page.getByRole("button", { name: "Play" }).click();
      await page.clock.runFor(1000 * seconds);
      return stepOf(page);
    };
    const usual = await stepsIn(5);
    await page.keyboard.press("Space");
    await page.clock.runFor(10_000);
    expect([usual > 2, await stepOf(page)]).toEqual([true, usual]);
    await page.getByRole("button", { name: "4×" }).click();
    expect(await stepsIn(5)).toBeGreaterThan(2 * usual);
    expect([await stepsIn(60), await page.innerText(".play")]).toEqual([await lastStep(page), "Play"]);
  });

  test.each([
    ["no-preference", true],
    ["reduce", false],
  ])("with %s for motion, a ship passes through places between steps: %s", async (reducedMotion, isSmooth) => {
    const page = await open(await replay("river-rams", { battle: 3 }), { reducedMotion });
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.click("[data-move=turn-next]");
    await page.click("[data-move=turn-next]");
    const places = new Set();
    for (let frame = 0; frame < 5; frame++) {
      await page.clock.runFor(200);
      places.add(
        await page.$$eval(".ship > g", (all) => all.map((g) => g.getAttribute("transform").split("scale")[0]).join()),
      );
    }
    expect(places.size > 2).toBe(isSmooth);
  });

  test("keys work after a click on anything in the player, and leave a focused control its own", async () => {
    const page = await open(await replay("river-rams", { battle: 3 }));
    for (const target of [
      "h1",
      ".sea-view",
      "[data-move=next]",
      "[type=range]",
      ".speeds button",
      ".scene",
      ".whole-map input",
      ".ship-card",
    ]) {
      await page.locator(target).first().click();
      for (const key of ["Home", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
      expect([target, await stepOf(page)]).toEqual([target, 2]);
      await page.keyboard.press("Space");
      expect([target, await page.innerText(".play")]).toEqual([target, "Pause"]);
    }
    await page.keyboard.press("End");
    expect(await stepOf(page)).toBe(await lastStep(page));
    await page.focus("[data-move=start]");
    await page.keyboard.press("Space");
    expect([await stepOf(page), await page.innerText(".play")]).toEqual([0, "Play"]);
  });

  test("in a run's page, keys go to the player last used, and to the page while none is in view", async () => {
    const replays = [await replay("frigate-duel"), await replay("frigate-duel", { battle: 1 })];
    const page = await open(await run("frigate-duel", { battles: 100 }), {
      replays,
      viewport: { width: 1360, height: 1400 },
    });
    await page.keyboard.press("End");
    await expect.poll(() => page.evaluate("scrollY"), { timeout: 20_000 }).toBeGreaterThan(0);
    const summaries = page.locator("details:has(.player) > summary");
    for (const i of [0, 1]) {
      await summaries.nth(i).click();
      await page.locator(".player-board").nth(i).scrollIntoViewIfNeeded();
      for (let presses = 0; presses <= i; presses++) await page.keyboard.press("ArrowRight");
    }
    expect(await stepsOf(page)).toEqual([1, 2]);
    await page.locator(".battle-picture").first().click();
    await page.keyboard.press("Home");
    expect(await stepsOf(page)).toEqual([0, 2]);
    expect(await seriousFindings(page)).toEqual([]);
  });

  test("a run's page of the largest fleets holds both typical wins", async () => {
    const replays = await Promise.all([0, 1].map((battle) => replay("twelve-of-the-line", { battle })));
    const html = await report(await run("twelve-of-the-line", { battles: 20 }), { format: "html", replays });
    expect([html.match(/class="replay-host"/g).length, html.length < 1.2e6]).toEqual([2, true]);
  });

  test("dice are one click deeper, for one move or for all", async () => {
    const page = await open(await replay("river-rams", { battle: 3 }));
    const shown = () => page.locator(".scene .detail:visible").count();
    expect(await shown()).toBe(0);
    const scene = page.locator(".scene:has(button)").nth(2);
    await scene.getByRole("button").click();
    expect(await shown()).toBe(await scene.locator(".detail").count());
    await page.getByLabel("Show all dice").check();
    expect(await shown()).toBe(await page.locator(".scene .detail").count());
    // The story follows the step, even after a click on the current one.
    await scene.click();
    await page.keyboard.press("End");
    expect(overlap(...(await boxesOf(page, ".lines, .scene[aria-current]")))).toBe(true);
  });

  test("a turning point leads to its turn, and the chart shows where we are", async () => {
    const page = await open(await replay("frigate-duel", { chances: true, precision: 0.05, threads: 1 }));
    const now = async () => (await boxesOf(page, ".now"))[0].x;
    const start = await now();
    for (const target of [".battle-opening li button", ".turning-point"]) {
      await page.keyboard.press("Home");
      await page.locator(target).last().click();
      const [turn] = (await page.locator(".battle-opening li button").last().innerText()).match(/Turn \d+/);
      expect([await page.innerText("output"), (await now()) > start]).toEqual([
        expect.stringContaining(`${turn} ·`),
        true,
      ]);
    }
  });

  test("each battle of a series has a button with its winner, and starts with its ships afloat", async () => {
    const result = await replay("cruiser-campaign");
    const page = await open(result);
    const winners = result.events
      .filter(({ kind }) => kind === "end")
      .map(
        ({ series }) =>
          result.scenario.sides.find(({ name }) => result.values[`series.${series}.win.${name}`])?.name ?? "a draw",
      );
    expect(await page.locator(".battles bdi").allInnerTexts()).toEqual(winners);
    await page.getByRole("button", { name: "Battle 3 " }).click();
    expect([await page.innerText("output"), await page.locator(".ship-fate").count()]).toEqual([
      expect.stringMatching(/^Battle 3/),
      0,
    ]);
  });

  test("a fleet of 24 is named on the map, and ships that are out are marked", async () => {
    const page = await open(await replay("twelve-of-the-line"));
    await stepTo(page, ".white-flag");
    const names = await boxesOf(page, ".ship-name");
    expect([names.length >= 22, overlapsAmong(names)]).toEqual([true, []]);
    expect(await page.locator(".white-flag").count()).toBe(await page.locator(".ship-fate:text('struck')").count());
  });

  test.each(["line-of-battle", "fudge"])("in %s on a phone, long and Japanese names hide nothing", async (ruleset) => {
    const ships = [`${LONG} I`, `${LONG} II`, "戦艦大和ヤマト改二重巡洋艦", "航空母艦赤城あかぎ"];
    const page = await open(await replay(fleets(ruleset, [`The Armada of ${LONG}`, "大日本帝国海軍連合艦隊"], ships)), {
      viewport: PHONE,
    });
    await stepTo(page, ".shot");
    const figures = await boxesOf(page, ".player dd");
    expect(figures.length).toBeGreaterThan(15);
    expect(figures.filter(({ left, right }) => left < 0 || right > PHONE.width)).toEqual([]);
    expect(overlapsAmong([...figures, ...(await boxesOf(page, ".ship-name, .ship-title, .fleet-title"))])).toEqual([]);
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(PHONE.width);
  });

  test.each([true, false])(
    "Arabic names leave a line's figures in order, with script: %s",
    async (javaScriptEnabled) => {
      const result = await replay(fleets("fudge", ["الأزرق", "الأحمر"], ["النصر", "الفتح 2", "البرق", "الرعد"]));
      const page = await open(result, { javaScriptEnabled, viewport: { width: 3000, height: 900 } });
      await page.getByLabel("Show all dice").check();
      // Where each piece of a line starts, on the page: a name, or the text between two.
      const lines = await page.$$eval(".scene p:has(bdi)", (all) =>
        all.map((line) =>
          [...line.childNodes].flatMap((node) => {
            const range = document.createRange();
            range.selectNode(node);
            return [...range.getClientRects()]
              .slice(0, 1)
              .map(({ x, y }) => x + 1e4 * Math.round((y - line.getBoundingClientRect().y) / 20));
          }),
        ),
      );
      expect(lines.length).toBeGreaterThan(20);
      expect(lines.filter((starts) => starts.some((start, i) => start < starts[i - 1]))).toEqual([]);
    },
  );

  test("with no script the whole story can be read, and in print it is not cut short", async () => {
    const result = await replay("river-rams", { battle: 3 });
    const still = await open(result, { javaScriptEnabled: false });
    await still.getByLabel("Show all dice").check();
    expect(await still.locator(".scene p:visible").allTextContents()).toEqual(result.events.map(({ text }) => text));
    const page = await open(result);
    await page.emulateMedia({ media: "print" });
    expect(await page.$eval(".lines", (lines) => lines.scrollHeight - lines.clientHeight)).toBe(0);
    expect(await page.locator(".player-board button:visible").count()).toBe(0);
  });

  test("awkward names stay text to the end of the battle", async () => {
    const page = await open(await replay(AWKWARD));
    await page.keyboard.press("End");
    expect([await page.locator(".player b").count(), await page.innerText(".battle-picture")]).toEqual([
      0,
      expect.stringContaining("<b>Ærø</b>"),
    ]);
  });

  test.each(readdirSync("test/formats/samples").filter((file) => /replay/.test(file)))(
    "the stored %s plays to its end",
    async (file) => {
      const page = await open(`test/formats/samples/${file}`);
      const start = await page.innerText(".ship-cards");
      await stepTo(page, "[aria-current]:has(.end)");
      expect([(await stepOf(page)) > 2, (await page.innerText(".ship-cards")) === start]).toEqual([true, false]);
    },
  );
});
