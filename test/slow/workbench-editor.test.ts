import { afterAll, beforeAll, expect, test } from "vitest";
import { launchBrowser, seriousFindings } from "../support/browser.ts";
import { answered, openWorkbench, TABLET } from "../support/workbench.ts";

const DUEL = `name: A duel
ruleset: fudge
battles: 100
sides:
  Red:
    ships:
      Hawk: { class: frigate, guns: Great }
  Blue:
    ships:
      Bear: { class: frigate }
`;

let browser: Awaited<ReturnType<typeof launchBrowser>>;
beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser.close());

const until = (read) => expect.poll(read, { timeout: 30_000 });

async function openEditor(text, settings) {
  const page = await openWorkbench(browser, { "duel.yaml": text }, settings);
  await page.getByRole("radio", { name: "Text", exact: true }).check();
  const editor = page.getByRole("textbox", { name: "duel.yaml" });
  await editor.focus();
  await page.keyboard.press("Control+End");
  return {
    page,
    editor,
    shown: async () => (await page.locator(".cm-line").allTextContents()).join("\n"),
    help: () => page.locator(".editor-help").textContent(),
    /** CodeMirror ignores a key that comes just as its list opens. */
    async accept(name, key = "Enter") {
      await until(() => page.locator(".cm-tooltip-autocomplete [aria-selected]").allTextContents()).toEqual([name]);
      await page.waitForTimeout(150);
      await page.keyboard.press(key);
    },
  };
}

test("a house rule is written from the keyboard, by completion", async () => {
  const { page, editor, shown, help, accept } = await openEditor(DUEL);
  const { keyboard } = page;
  await until(help).toMatch(/Ctrl\+Space/);
  await keyboard.type("hou");
  await accept("houseRules");
  await keyboard.type("lucky:\nmod");
  await accept("modify", "Tab");
  await keyboard.type("gunsR");
  await accept("gunsRoll");
  await keyboard.type("\nif: self.sho");
  await accept("shots");
  await keyboard.type(" == 0\nadd: 1\n");
  expect(await shown()).toBe(
    `${DUEL}houseRules:\n  lucky:\n    modify: gunsRoll\n    if: self.shots == 0\n    add: 1\n    `,
  );

  await keyboard.press("Tab");
  expect(await editor.evaluate((element) => element === document.activeElement)).toBe(false);
});

test.each([
  ["light", undefined],
  ["dark", TABLET],
])("a mistake is marked at its word, and a key is explained (%s)", async (colorScheme, viewport) => {
  const text = `${DUEL.replace("Great", "Grate")}params: { spare: 1 }\n`;
  const { page, help } = await openEditor(text, { colorScheme, ...(viewport && { viewport }) });
  await until(() => page.locator(".cm-lintRange-error").allTextContents()).toEqual(["Grate"]);
  await page.keyboard.press("F8");
  await until(help).toMatch(/Did you mean "Great"/);
  expect(await seriousFindings(page)).toEqual([]);

  await page.keyboard.type("Great");
  await until(() => page.locator(".cm-lintRange-warning").allTextContents()).not.toEqual([]);
  expect(await page.locator(".cm-lintRange-error").count()).toBe(0);

  await until(help).toMatch(/^guns For attacks/);
  // The answer takes the place of a problem, which may move the text from under the pointer.
  await answered(page);
  await page.locator(".editor-key", { hasText: "ruleset" }).hover();
  await until(() => page.locator(".editor-hover").allTextContents()).toEqual([expect.stringMatching(/built-in game/)]);
  await page.keyboard.press("Control+Space");
  await page.locator(".cm-tooltip-autocomplete").waitFor();
  expect(await seriousFindings(page)).toEqual([]);
});

test("a file of 5 MB can be typed in, and only what is in sight is drawn", async () => {
  const { page, shown } = await openEditor(DUEL + `# ${"ballast ".repeat(12)}\n`.repeat(50_000));
  await page.keyboard.type("seed: 7");
  await until(shown).toMatch(/\nseed: 7$/);
  expect(await page.locator(".cm-line").count()).toBeLessThan(500);
});

test("Undo is the page's, and marks the line that it changes", async () => {
  const { page, shown } = await openEditor(DUEL);
  await page.keyboard.type("seed: 7");
  await page.keyboard.press("Control+z");
  await until(shown).toBe(DUEL);
  expect(await page.locator(".editor-changed").count()).toBe(1);
  await page.keyboard.type("# here");
  expect(await shown()).toBe(`${DUEL}# here`);
});

test("a sheet is plain text, and a mistake marks its row", async () => {
  const page = await openWorkbench(browser, {
    "duel.yaml": "ruleset: fudge\nbattles: 100\nsides: { from: fleets.csv }\n",
    "fleets.csv": "side,ship,class\r\nRed,Hawk,frigate\r\nBlue,Bear,frigat",
  });
  await page.getByRole("combobox", { name: "File" }).selectOption("fleets.csv");
  const marked = () => page.locator(".cm-lintRange-error").allTextContents();
  await until(marked).toEqual(["Blue,Bear,frigat"]);
  await page.getByRole("textbox", { name: "fleets.csv" }).press("Control+End");
  await page.keyboard.type("e");
  await until(marked).toEqual([]);
  expect(await page.locator(".editor-key, .cm-tooltip-autocomplete").count()).toBe(0);
});
