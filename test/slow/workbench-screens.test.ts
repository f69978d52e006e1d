import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { FIREFOX, launchBrowser, launchFirefox } from "../support/browser.ts";
import { ANSWERED, answered, DESKTOP, openWorkbench, TABLET, workbenchUrl } from "../support/workbench.ts";

const DUEL = `name: A duel
ruleset: fudge
battles: 200
sides:
  Red: { ships: { Hawk: { class: frigate } } }
  Blue: { ships: { Bear: { class: frigate } } }
variants:
  weak: { Bear.guns: Poor }
`;

const until = (read) => expect.poll(read, { timeout: 60_000 });
const textOf = (page) => page.$$eval(".cm-line", (lines) => lines.map((line) => line.textContent).join("\n"));

describe("in Chromium", () => {
  let browser: Awaited<ReturnType<typeof launchBrowser>>;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser.close());

  const button = (page, name) => page.getByRole("button", { name });
  const sees = (page, text) => page.getByText(text).filter({ visible: true }).first().waitFor();
  const openDuel = () => openWorkbench(browser, { "duel.yaml": DUEL });

  async function append(page, text) {
    await page.getByRole("textbox", { name: "duel.yaml" }).press("Control+End");
    await page.keyboard.insertText(text);
  }

  test("a result and a pin say so when they are not of the variant that is chosen", async () => {
    const page = await openDuel();
    await button(page, "Pin this version").click();
    await page.getByRole("tab", { name: "Ask" }).click();
    await button(page, "Find out").click();
    await page.locator(".report-body .answer").waitFor();
    expect(await page.getByText("This was fought").count()).toBe(0);
    await page.getByRole("combobox", { name: "Variant" }).selectOption("weak");
    await sees(page, "This was fought as written. The answer at the top of the page is fought with the variant weak.");
    await sees(page, "the pin, which was fought as written:");
  });

  test("Watch shows the scenario as it stands, and a change that is typed out again leaves the pin as it was", async () => {
    const page = await openDuel();
    await button(page, "Pin this version").click();
    await page.getByRole("tab", { name: "Watch" }).click();
    await page.locator(".player").waitFor();
    await page.getByRole("tab", { name: "Design" }).click();
    await append(page, "#");
    await page.keyboard.press("Backspace");
    await sees(page, "This is the pinned version");
    await page.getByRole("textbox", { name: "duel.yaml" }).fill(DUEL.replace("Hawk", "Kite"));
    await page.getByRole("tab", { name: "Watch" }).click();
    await sees(page.locator(".player"), "Kite");
  });

  test("a large fleet is shown a part at a time", async () => {
    const ships = Array.from({ length: 40 }, (_, i) => `S${i}: { class: brig }`).join(", ");
    const text = DUEL.replace("Hawk: { class: frigate }", ships).replace("200", "2");
    const page = await openWorkbench(browser, { "duel.yaml": text });
    await button(page, "Show more of Red (10 not shown)").click();
    await button(page, "Details of S39").waitFor();
  });

  test("Ctrl-S saves a name that is still being typed", async () => {
    const page = await openDuel();
    await page.getByRole("group", { name: "Hawk" }).getByRole("textbox", { name: "Name" }).first().fill("Kite");
    const [download] = await Promise.all([page.waitForEvent("download"), page.keyboard.press("Control+s")]);
    expect(readFileSync(await download.path(), "utf8")).toBe(DUEL.replace("Hawk", "Kite"));
  });

  test("a change is kept at once, and in a large work as the page is about to be left", async () => {
    const keptAfterTyping = async (text) => {
      const page = await openWorkbench(browser, { "duel.yaml": text });
      await answered(page);
      await page.evaluate("setTimeout = () => 0");
      await append(page, "# mine");
      return { page, isKept: () => page.evaluate(() => Object.values(localStorage).join().includes("# mine")) };
    };
    expect(await (await keptAfterTyping(DUEL)).isKept()).toBe(true);

    const large = await keptAfterTyping(DUEL + `# ${"-".repeat(70)}\n`.repeat(3000));
    expect(await large.isKept()).toBe(false);
    await large.page.evaluate(() => dispatchEvent(new Event("beforeunload")));
    expect(await large.isKept()).toBe(true);
  });

  test.each([DESKTOP, TABLET])(
    "the page stays still when its first answer comes, at a width of $width",
    async (viewport) => {
      const page = await openWorkbench(browser, undefined, { viewport });
      await page.addInitScript(() => {
        globalThis.heights = new Set();
        new MutationObserver(() => {
          const panel = document.querySelector(".answer-panel");
          if (panel) globalThis.heights.add(panel.offsetHeight);
        }).observe(document, { childList: true, subtree: true });
      });
      await page.goto(workbenchUrl({ "duel.yaml": DUEL }));
      await answered(page);
      expect(await page.evaluate("[...heights]")).toHaveLength(1);
    },
  );

  test("changes that the browser can't keep are not replaced unasked", async () => {
    const page = await openDuel();
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new Error("Full");
      };
    });
    await append(page, "# mine\n");
    await button(page, "Gallery").click();
    await button(page, /^Two frigates Like/).click();
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save, and then open").click()]);
    expect(readFileSync(await download.path(), "utf8")).toBe(`${DUEL}# mine\n`);
    await until(() => page.title()).toMatch(/^Two frigates/);
  });

  test("on a site, a link opens, the gallery gives another tab's latest, and a reload keeps each tab's own", async () => {
    const server = createServer((_, response) =>
      response.setHeader("content-type", "text/html").end(readFileSync("dist/workbench.html")),
    );
    await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
    const site = `http://127.0.0.1:${server.address().port}/`;
    const context = await browser.newContext();
    onTestFinished(async () => {
      await context.close();
      server.close();
    });
    const visit = async (url) => {
      const page = await context.newPage();
      await page.goto(url);
      return page;
    };
    const sender = await visit(workbenchUrl({ "duel.yaml": DUEL }));
    await button(sender, "Share…").click();
    const link = await sender.getByRole("textbox", { name: "Link" }).inputValue();
    await sender.close();

    const first = await visit(link.replace(/^[^#]*/, site));
    const isKept = (text) => until(() => first.evaluate(() => Object.values(localStorage).join())).toContain(text);
    await append(first, "# one\n");
    await isKept('"title":"A duel"');
    await button(first, "Gallery").click();
    const second = await visit(site);
    // A tab hears of another's change a moment later, and then goes on with a draft of its own.
    const changeShared = async (page, text, other) => {
      const draftOfOther = () => other.evaluate(() => history.state.draft);
      const shared = await draftOfOther();
      await append(page, text);
      await until(draftOfOther).not.toBe(shared);
    };
    await changeShared(second, "# two\n", first);
    await isKept("# two");
    await button(first, /^A duel/)
      .first()
      .click();
    await until(() => textOf(first)).toBe(`${DUEL}# one\n# two\n`);

    await changeShared(first, "# three\n", second);
    await isKept("# three");
    await second.reload();
    await until(() => textOf(second)).toBe(`${DUEL}# one\n# two\n`);
  });
});

test.skipIf(FIREFOX === undefined)(
  "in Firefox, the screens work, and work is found after its tab is closed",
  async () => {
    const browser = await launchFirefox();
    onTestFinished(() => browser.close());
    const url = workbenchUrl({ "duel.yaml": DUEL });
    const mishaps = [];
    const visit = async () => {
      const tab = await browser.newPage();
      tab.on("pageerror", (error) => mishaps.push(String(error)));
      await tab.setViewport({ width: 1360, height: 860 });
      await tab.goto(url);
      return tab;
    };
    const page = await visit();
    const shows = (selector) => page.waitForSelector(selector, { visible: true, timeout: 60_000 });
    const click = async (selector) => (await shows(selector)).click();

    await (await shows('[aria-label="Bear"] select[aria-label="Hull"]')).select("Great");
    await until(() => textOf(page)).toContain("Bear: { class: frigate, hull: Great }");
    await shows(ANSWERED);
    await click("#tab-ask");
    await click(".question button[type=submit]:enabled");
    await shows(".ask .report-body >>> svg");
    await click("#tab-watch");
    await shows(".player");
    await click("#tab-play");
    await click(".play button.primary");
    await shows(".play-answer");

    await click("#tab-design");
    await click(".cm-line:last-child");
    await page.keyboard.type("# mine");
    const text = await textOf(page);
    expect(text).toMatch(/# mine$/);
    await page.close();
    const again = await visit();
    await until(() => textOf(again)).toBe(text);
    expect(mishaps).toEqual([]);
  },
);
