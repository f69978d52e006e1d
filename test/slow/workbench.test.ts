import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { fragmentFor } from "../../src/workbench/files/link.ts";
import { launchBrowser, seriousFindings } from "../support/browser.ts";
import { broadside, folderWith } from "../support/files.ts";
import { answered, DESKTOP, openWorkbench, TABLET, workbenchUrl } from "../support/workbench.ts";

const DUEL = `# Mine.
name: A duel
ruleset: fudge
battles: 2000
sides:
  Red:
    ships:
      Hawk: { class: frigate, guns: Superb }
  Blue:
    ships:
      Bear: { class: frigate, guns: Good }
checks:
  - { metric: draw, atMost: 50% }
houseRules:
  first-broadside: { modify: gunsRoll, if: self.shots == 0, add: 1 }
`;
const ENDLESS =
  "include: [frigate-duel]\nseries: 1000\nsides: { Red: { policy: { extends: gunner, lookAhead: 100000 } } }\n";

let browser: Awaited<ReturnType<typeof launchBrowser>>;
beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser.close());

const until = (read) => expect.poll(read, { timeout: 60_000 });
const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });
const answerOf = (page) => page.getByRole("region", { name: "The answer" });
const sees = (place, text) => place.getByText(text).filter({ visible: true }).first().waitFor({ timeout: 60_000 });
const textOf = async (page) => (await page.locator(".cm-line").allTextContents()).join("\n");
const goTo = (page, name) => page.getByRole("tab", { name }).click();

async function openDuel(text = DUEL, settings = {}) {
  const page = await openWorkbench(browser, { "duel.yaml": text }, settings);
  await answered(page);
  return page;
}

async function append(page, text) {
  await page.getByRole("textbox", { name: "duel.yaml" }).focus();
  await page.keyboard.press("Control+End");
  await page.keyboard.insertText(text);
}

/** Does something that downloads a file, and gives the file's path. */
async function saved(page, act) {
  const [download] = await Promise.all([page.waitForEvent("download", { timeout: 60_000 }), act()]);
  const path = folderWith()(download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

function drop(page, files) {
  const given = Object.entries(files).map(([name, held]) => [name, [...Buffer.from(held)]]);
  return page.evaluate((all) => {
    const dataTransfer = new DataTransfer();
    for (const [name, bytes] of all) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, given);
}

function paste(page, text) {
  return page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
}

/** Presses Tab until the control with this text has the focus. */
async function tabTo(page, text) {
  for (let presses = 0; presses < 200; presses++) {
    if (
      await page.evaluate(
        (wanted) => document.activeElement !== document.body && document.activeElement.textContent.startsWith(wanted),
        text,
      )
    )
      return;
    await page.keyboard.press("Tab");
  }
  throw new Error(`The keyboard never reached "${text}".`);
}

async function ask(page, question) {
  await goTo(page, "Ask");
  await page.getByRole("navigation").getByRole("button", { name: question }).click();
}

describe("the answer", () => {
  test("is on the first screen, and sharpens", async () => {
    const page = await openWorkbench(browser);
    await sees(answerOf(page), /Crown \d+/);
    await button(page, /^Twelve of the line/).click();
    const counts = new Set();
    await until(
      async () => counts.add(/Fighting: (\S+)/.exec(await answerOf(page).innerText())?.[1]).size,
    ).toBeGreaterThan(3);
    await button(page, "Stop").click();
    await sees(page, /Stopped after [\d,]+ battles/);
  });

  test("gives a side the colour that the forms give it", async () => {
    const page = await openDuel();
    const colourOf = (part) => part.evaluate((element) => getComputedStyle(element).color);
    const inForms = await colourOf(page.getByRole("textbox", { name: "Name of the side" }).first());
    expect(inForms).toBe(await colourOf(page.locator(".outcome-figures bdi").first()));
  });

  test("says how it has moved since the pin, and undo takes the edit back", async () => {
    const page = await openDuel();
    await button(page, "Pin this version").click();
    await append(page, "  blind: { modify: gunsRoll, if: side == Red, add: -3 }\n");
    await sees(answerOf(page), /^Wins for Red −\d\d ±\d points$/);
    await page.keyboard.press("Control+z");
    await sees(page, "This is the pinned version");
    expect(await textOf(page)).toBe(DUEL);
    await page.keyboard.press("Control+Shift+z");
    await until(() => textOf(page)).toContain("blind");
  });
});

describe("work", () => {
  test("is saved as YAML for which the command gives the exported bytes", async () => {
    const page = await openDuel();
    await append(page, "seed: 9\n");
    await page.locator('[data-state="stale"]').waitFor();
    await answered(page);
    const file = await saved(page, () => page.keyboard.press("Control+s"));
    expect(readFileSync(file, "utf8")).toBe(`${DUEL}seed: 9\n`);
    await goTo(page, "Report");
    for (const [label, format] of [
      ["JSON", "json"],
      ["CSV", "csv"],
    ]) {
      const ours = await saved(page, () => button(page, `Export as ${label}`).click());
      const theirs = folderWith()(`theirs.${format}`);
      await broadside("run", file, "--out", theirs);
      expect(readFileSync(ours, "utf8")).toBe(readFileSync(theirs, "utf8"));
    }
    expect(readFileSync(await saved(page, () => button(page, "Export as Page").click()), "utf8")).toContain(
      "A typical win for",
    );
    expect(readFileSync(await saved(page, () => button(page, "Table sheet").click()), "utf8")).toContain("Hawk");
  });

  test("is found after the tab is closed at once, and two tabs don't overwrite each other", async () => {
    const first = await openDuel();
    const [url, context] = [first.url(), first.context()];
    const reopened = async () => {
      const page = await context.newPage();
      await page.goto(url);
      return page;
    };
    await append(first, "# one\n");
    await first.close({ runBeforeUnload: true });
    await until(() => first.isClosed()).toBe(true);
    const second = await reopened();
    await sees(second, "Your earlier changes to this scenario are back");
    const third = await reopened();
    await sees(third, "# one");
    const kept = (page) =>
      page.evaluate(() =>
        Object.values(localStorage)
          .map((draft) => /# \w+\\\\n\\"/.exec(draft)[0].slice(2, -5))
          .sort(),
      );
    await append(second, "# two\n");
    await until(() => kept(third)).toEqual(["two"]);
    await append(third, "# three\n");
    await until(() => kept(third)).toEqual(["three", "two"]);
    await button(third, "Gallery").click();
    expect(await button(third, /^A duel/).count()).toBe(2);
  });

  test("that the browser can't keep is said to need saving", async () => {
    const page = await openDuel();
    await page.evaluate(() => {
      for (let size = 1 << 22, i = 0; size >= 1; i++) {
        try {
          localStorage.setItem(`f${i}`, "x".repeat(size));
        } catch {
          size >>= 1;
        }
      }
    });
    await append(page, "# more\n");
    await sees(page, "This browser can't keep your changes");
  });

  test("is passed on as a link and as a copy of the page", async () => {
    const page = await openDuel();
    await append(page, "# </script> 船\n");
    await button(page, "Share…").click();
    const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
    const copy = await saved(page, () => button(page, "Save a copy of the page").click());
    const bare = await openWorkbench(browser);
    await button(bare, "Open…").waitFor();
    await paste(bare, link);
    const others = [link.replace(/^[^#]*/, workbenchUrl()), pathToFileURL(copy).href].map((url) =>
      openWorkbench(browser, undefined, { url }),
    );
    for (const other of [bare, ...(await Promise.all(others))]) {
      await until(() => textOf(other)).toBe(`${DUEL}# </script> 船\n`);
      await answered(other);
    }
  });
});

describe("dropping", () => {
  test("a scenario and then its workbook gives the command's answer, and a zip that it can run", async () => {
    const page = await openWorkbench(browser);
    await button(page, "Open…").waitFor();
    const navy = readFileSync("test/scenario/sheets/navy.xlsx");
    await drop(page, {
      "duel.yaml":
        "ruleset: line-of-battle\nbattles: 200\nsides: { from: sheets/navy.xlsx, sheet: Fleets, columns: { Guns: broadside, Launched: skip } }\n",
    });
    await sees(answerOf(page), /Can't find "sheets\/navy.xlsx"/);
    await drop(page, { "navy.xlsx": navy });
    await answered(page);
    const zip = unzipSync(readFileSync(await saved(page, () => button(page, "Save").click())));
    const { stdout } = await broadside("run", folderWith(zip)("duel.yaml"));
    expect(stdout.replace(/\s+/g, " ")).toContain(await page.locator(".sentence").innerText());
  });

  test("a saved result shows its report, and its scenario can be edited", async () => {
    const page = await openDuel();
    await drop(page, { "old.json": readFileSync("test/formats/samples/1-compare.json") });
    await page.locator(".report-body svg").first().waitFor();
    expect(await seriousFindings(page)).toEqual([]);
    await button(page, "Edit its scenario").click();
    await until(() => textOf(page)).toContain("Sample");
  });

  test("something else is refused, and pasted cells are offered a place", async () => {
    const page = await openDuel();
    await drop(page, { "photo.png": "x" });
    await sees(page.getByRole("dialog"), "photo.png: The workbench opens scenarios");
    await page.keyboard.press("Escape");
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await paste(page, "side\tname\tclass\nRed\tKite\tbrig\nBlue\tWolf\tsloop\n");
    await sees(page.getByRole("dialog"), "Kite");
    expect(await textOf(page)).toBe(DUEL);
  });
});

describe("a scenario", () => {
  test("that is wrong is told at its line, and its old figures are marked", async () => {
    const page = await openDuel(DUEL, { viewport: TABLET });
    await page.getByRole("radio", { name: "Text" }).check();
    await append(page, "maxTurn: 3\n");
    await sees(answerOf(page), /Did you mean "maxTurns"/);
    await sees(answerOf(page), "These figures are of an earlier version.");
    await page.getByRole("radio", { name: "Forms" }).check();
    await button(answerOf(page), "Line 16").click();
    await until(() => page.evaluate(() => document.activeElement.className)).toContain("cm-content");
    expect(await seriousFindings(page)).toEqual([]);
  });

  test.each([
    ["names a plug-in", "ruleset: ./game.js\n", /is a plug-in, which is a program/],
    ["has too many ships", "include: [frigate-duel]\nsides: { Red: { ships: { Hawk: { count: 1000000 } } } }\n", /500/],
    ["is too large", `include: [frigate-duel]\n${"# padding padding\n".repeat(280_000)}`, /size is limited/],
    [
      "fails in battle",
      "include: [frigate-duel]\nhouseRules: { x: { modify: gunsRoll, add: 1 / (turn - 3) } }\n",
      /Line 2: In battle 0, house rule "x" stopped: division by zero.$/,
    ],
    ["never ends", ENDLESS, /It gave no answer in 15 seconds/],
  ])("that %s gets a message, and keeps its text", async (_, text, message) => {
    const page = await openWorkbench(browser, { "duel.yaml": text });
    await sees(answerOf(page), message);
    expect(readFileSync(await saved(page, () => button(page, "Save").click()), "utf8") === text).toBe(true);
    await drop(page, { "sound.yaml": DUEL });
    await answered(page);
  });

  test("from a link stays text on every screen, and the page may fetch nothing", async () => {
    const name = `<img src=x onerror="window.hasRun=1">`;
    const text = `include: [frigate-duel]\nbattles: 200\nname: '${name}'\nabout: '<script>window.hasRun=1</script>'\nhouseRules:\n  x: { about: '${name}', on: turnStart, do: { say: '${name}' } }\n`;
    const url = workbenchUrl() + fragmentFor({ main: `${name}.yaml`, files: new Map([[`${name}.yaml`, text]]) });
    const page = await openWorkbench(browser, undefined, { url });
    await answered(page);
    for (const [screen, shown] of [
      ["Report", ".report-body svg"],
      ["Watch", ".player"],
    ]) {
      await goTo(page, screen);
      await page.locator(shown).first().waitFor();
      await sees(page.getByRole("tabpanel"), name);
    }
    expect([await page.locator("img").count(), await page.evaluate("window.hasRun")]).toEqual([0, undefined]);
    // Even data of the page's own making is refused, so this asks nothing of any server.
    expect(
      await page.evaluate(() =>
        fetch("data:,x").then(
          () => "fetched",
          () => "refused",
        ),
      ),
    ).toBe("refused");
  });
});

describe("questions", () => {
  test("each is answered with a report", async () => {
    const page = await openDuel(DUEL.replace("2000", "200"));
    await goTo(page, "Ask");
    const questions = await page.getByRole("navigation").getByRole("button").allTextContents();
    expect(questions).toHaveLength(12);
    for (const question of questions) {
      await ask(page, question);
      await until(() => button(page, "Find out").isEnabled()).toBe(true);
      const budget = page.getByRole("spinbutton", { name: "Battles for the search" });
      if (await budget.count()) await budget.fill("3000");
      await page.getByRole("spinbutton", { name: "Battles for each figure" }).fill("200");
      await button(page, "Find out").click();
      const outcome = page.locator(".report-body .answer, .problem").filter({ visible: true }).first();
      await outcome.waitFor({ timeout: 240_000 });
      expect(await outcome.getAttribute("class"), `${question} ${await outcome.innerText()}`).toMatch(/^answer/);
    }
  });

  test("a fair value goes into the text, and a next step is a button", async () => {
    const page = await openDuel();
    await ask(page, "Make it fair");
    await page.getByRole("combobox", { name: "By changing" }).selectOption({ label: "Hawk: guns (now Superb)" });
    await button(page, "Find out").click();
    await button(page, /^Set .*guns to Good/).click();
    await until(() => textOf(page)).toBe(DUEL.replace("Superb", "Good"));
    await sees(page, "This is of an earlier version");
    await answered(page);
    await goTo(page, "Report");
    await button(page, "Watch it").first().click();
    await page.locator(".player").waitFor();
  });

  test("one shows its progress, and Stop gives what there is", async () => {
    const page = await openDuel();
    await ask(page, "What does each rule change?");
    await page.getByRole("spinbutton", { name: "Battles for each figure" }).fill("1000000000");
    await button(page, "Find out").click();
    await sees(page, /[\d,]+ battles so far/);
    await button(page, "Stop").click();
    await sees(page.locator(".report-body"), /first-broadside/);
  });
});

test.each([
  ["desktop", DESKTOP, "light"],
  ["tablet", TABLET, "dark"],
])(
  "on a %s, the keyboard reaches every screen, and axe-core finds nothing serious",
  async (_, viewport, colorScheme) => {
    const page = await openWorkbench(browser, undefined, { viewport, colorScheme, reducedMotion: "reduce" });
    const { keyboard } = page;
    const press = async (text) => {
      await tabTo(page, text);
      await keyboard.press("Enter");
    };
    const isSound = async (shown) => {
      await page.locator(shown).filter({ visible: true }).first().waitFor({ timeout: 60_000 });
      expect(await seriousFindings(page)).toEqual([]);
      expect(
        await page.evaluate(
          () =>
            [...document.querySelectorAll("html, main, .screen, .ask")].filter(
              (part) => part.scrollWidth > part.clientWidth + 1,
            ).length,
        ),
      ).toBe(0);
    };
    await isSound(".exhibits");
    await tabTo(page, "Open it");
    await keyboard.press("Tab");
    await keyboard.type("dousing");
    await press("Fires and dousing");
    await isSound(".sentence:not(.note)");
    await press("Pin this version");
    await tabTo(page, "Design");
    await keyboard.press("ArrowRight");
    await isSound(".report-body svg");
    await keyboard.press("ArrowRight");
    await until(() => button(page, "Find out").isEnabled()).toBe(true);
    await press("Find out");
    await isSound(".ask .report-body svg");
    await page.getByRole("tab", { name: "Ask" }).press("ArrowRight");
    await isSound(".player");
    await press("Share…");
    await isSound("dialog input");
    await keyboard.press("Escape");
    await until(() => page.evaluate(() => document.activeElement.textContent)).toBe("Share…");
  },
);
