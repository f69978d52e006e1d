import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { launchBrowser, seriousFindings } from "../support/browser.ts";
import { BUNDLED } from "../support/forms.ts";
import { SAVED } from "../support/sheets.ts";
import { answered, DESKTOP, openWorkbench, TABLET } from "../support/workbench.ts";

const DUEL = `# My duel
name: A duel
include: [fudge-revised]
battles: 100

sides:
  Red:
    ships:
      Hawk:
        class: frigate   # the flagship
        guns: Good
  Blue:
    ships:
      Bear: { class: frigate }

variants:
  big: { Hawk.guns: Superb }
`;

const AT_SEA = (game, ship) => `${game}
battles: 100
sides:
  Red:
    ships:
      Hawk: { class: ${ship}, at: [2, 2], heading: N }
  Blue:
    ships:
      Bear: { class: ${ship}, count: 2 }
`;

let browser: Awaited<ReturnType<typeof launchBrowser>>;
beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser.close());

const until = (read) => expect.poll(read, { timeout: 30_000 });

async function openForms(yaml, settings) {
  const page = await openWorkbench(browser, { "s.yaml": yaml }, settings);
  const forms = page.getByRole("region", { name: "Forms" });
  const within = (scope) => ({
    scope,
    field: (name) => scope.getByLabel(name, { exact: true }),
    button: (name) => scope.getByRole("button", { name, exact: typeof name === "string" }),
    unfold: (name) => scope.locator("summary", { hasText: name }).first().click(),
    group: (name) => within(scope.getByRole("group", { name, exact: true })),
  });
  await forms.getByRole("tablist").waitFor();
  return {
    ...within(forms),
    page,
    dialog: within(page.getByRole("dialog")),
    go: (name) => forms.getByRole("tab", { name }).click(),
    // The editor draws only the lines that are in sight.
    text: () => page.locator(".cm-content").evaluate((content) => content.cmTile.root.view.state.doc.toString()),
    focused: () => page.evaluate(() => document.activeElement.getAttribute("aria-label")),
    problems: () => page.locator(".remarks .problem").allTextContents(),
    async rewrite(text) {
      await page.locator(".cm-content").focus();
      await page.keyboard.press("Control+a");
      await page.keyboard.insertText(text);
    },
  };
}

describe.each([
  ["desktop", DESKTOP, "light"],
  ["tablet", TABLET, "dark"],
])("on a %s", (_, viewport, colorScheme) => {
  const settings = { viewport, colorScheme };

  test("a fleet is edited from the keyboard, and the file keeps all else", async () => {
    const { page, group, button, text, focused } = await openForms(DUEL, settings);
    const hawk = group("Hawk");
    await hawk.field("Hull").focus();
    // Faster than the worker can answer.
    for (const key of ["ArrowDown", "ArrowDown", "ArrowUp"]) await page.keyboard.press(key);
    await until(text).toBe(DUEL.replace("guns: Good\n", "guns: Good\n        hull: Great\n"));
    expect(await focused()).toBe("Hull");
    await page.keyboard.press("Tab");
    expect(await focused()).toBe("Put Hull back to Good, as in the class frigate");
    await page.keyboard.press("Enter");
    await until(text).toBe(DUEL);
    expect(await focused()).toBe("Hull");

    await hawk.field("Name").fill("No: 74");
    await page.keyboard.press("Enter");
    await until(text).toBe(DUEL.replace("Hawk:", '"No: 74":').replace("Hawk.guns", '"No: 74.guns"'));

    await button("Add a ship to Blue").press("Enter");
    await until(focused).toBe("Name");
    await page.keyboard.type("Cub");
    await page.keyboard.press("Tab");
    await page.keyboard.type("sloop");
    await page.keyboard.press("Tab");
    await page.keyboard.type("12");
    await page.keyboard.press("Tab");
    await until(text).toContain("      Bear: { class: frigate }\n      Cub: { class: sloop, count: 12 }\n");
    await group("Cub").field("Cost").fill("");
    await page.keyboard.type("125");
    await until(text).toContain("count: 12, cost: 125 }");
    await group("Cub").unfold("More");
    await group("Cub").field("Tags").pressSequentially("new, fast\n");
    await until(text).toContain("tags: [new, fast]");
    await group("Bear").unfold("Heroes");
    await button("Add a hero").press("Enter");
    await group("Hero").field("Survival").selectOption("Great");
    await until(text).toContain("heroes: [{ name: Hero, survival: Great }]");
    expect(await seriousFindings(page)).toEqual([]);
    await button("Remove Cub").press("Enter");
    await until(text).not.toContain("Cub");
    expect(await page.evaluate(() => document.activeElement.closest(".side")?.ariaLabel)).toBe("Blue");
  });

  test("house rules are switched, tuned and built from menus", async () => {
    const { page, scope, go, button, field, dialog, text, problems } = await openForms(DUEL, settings);
    await scope.getByRole("tab", { name: "Fleets" }).press("ArrowRight");
    const circling = scope.getByRole("switch", { name: "No circling" });
    await circling.press("Space");
    await until(text).toBe(`${DUEL}\nhouseRules:\n  no-circling:\n    enabled: false\n`);
    await circling.press("Space");
    await until(text).toBe(DUEL);
    await field("no-circling, if").press("ArrowUp");
    await until(text).toContain("  no-circling:\n    if: self.bonus > 1\n");

    await button("Build a rule").press("Enter");
    await dialog.button("Add a condition to The rule").press("Enter");
    await dialog.field("The rule, condition 1, what").selectOption({ label: "its shots" });
    await dialog.field("Name").fill("first broadside");
    const rule = "first-broadside:\n  modify: gunsRoll\n  if: self.shots == 0\n  add: 1";
    expect(await dialog.scope.locator("pre").textContent()).toBe(rule);
    expect(await seriousFindings(page)).toEqual([]);
    await dialog.button("Add the rule").press("Enter");
    await until(text).toContain(rule.replace(/^/gm, "  "));
    await until(() => page.evaluate(() => document.activeElement.dataset.focus)).toBe("rule first-broadside");

    await button("Edit first-broadside").click();
    await dialog.field("When").selectOption("event hit");
    await dialog.field("Effect 1, what").selectOption({ label: "target's crew" });
    await dialog.button("Change the rule").click();
    await until(text).toMatch(/on: hit\n {4}if: self.shots == 0\n {4}do: target.crew -= 1\n/);
    await scope.locator("summary", { hasText: "cookbook" }).press("Enter");
    await button("Add Limited powder").click();
    await field("powder").fill("3");
    await until(text).toContain("params:\n  powder: 3\n");
    await button("Remove first-broadside").click();
    await until(text).not.toContain("first-broadside");
    expect(await seriousFindings(page)).toEqual([]);
    await go("Scenario");
    await field("Turn limit").fill("12");
    await until(text).toContain("battles: 100\nmaxTurns: 12\n");
    expect(await problems()).toEqual([]);
  });

  test("a policy is built on another, line by line", async () => {
    const { page, go, button, field, group, unfold, text, focused, problems } = await openForms(DUEL, settings);
    await go("Policies");
    await button("Build on it: gunner").press("Enter");
    await field("Red plays").selectOption("my-gunner");
    await unfold(/^Aim/);
    const aim = group("Aim");
    await aim.button("Add a line").press("Enter");
    await aim.field("Line 1, condition 1, what").selectOption("target.speed");
    await aim.field("Line 1, condition 1, test").selectOption({ label: "is more than" });
    await aim.field("Line 1, answer").selectOption("speed");
    await until(text).toContain(
      "extends: gunner\n    aim:\n      - if: target.speed > Fair\n        do: speed\n      - do: hull\n",
    );
    await aim.button("Move line 1 down").press("Enter");
    await until(text).toContain("      - do: hull\n      - if: target.speed > Fair\n");
    expect(await focused()).toBe("Move line 2 up");
    expect(await seriousFindings(page)).toEqual([]);
    expect(await problems()).toEqual([]);
  });

  test("pasted cells become both fleets", async () => {
    const { page, button, dialog, group, text } = await openForms(DUEL, settings);
    await button("Paste from a spreadsheet").press("Enter");
    await dialog.field("The cells").fill("Side\tShip\tCannon\nRed\tKite\tSuperb\nBlue\tRayo\tPoor\n");
    await dialog.button("Next").press("Enter");
    await dialog.field("The column Cannon").selectOption("cargo");
    await until(() => dialog.scope.textContent()).toMatch(/pasted.tsv:2:3: For cargo, expected a whole number/);
    expect(await text()).toBe(DUEL);
    await dialog.field("The column Cannon").selectOption("guns");
    await until(() => dialog.scope.textContent()).toContain("go with it: the variant big");
    expect(await seriousFindings(page)).toEqual([]);
    await dialog.button("Use the sheet").press("Enter");
    await until(text).toContain("sides:\n  from: pasted.tsv\n  columns:\n    Cannon: guns\n");
    await until(() => group("Kite").scope.textContent()).toContain("Superb");
  });
});

// These wait for the answer, which may make its panel taller and move the map from under the pointer.
describe("the map", () => {
  const middleOf = async (locator) => {
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  const onScreen = (page, x, y) =>
    page
      .locator(".chart svg")
      .evaluate((svg, at) => new DOMPoint(...at).matrixTransform(svg.getScreenCTM()).toJSON(), [x, y]);

  test.each([
    ["squares", AT_SEA("ruleset: carracks\nrules: { terrain: 0 }", "cog"), [5, 3]],
    ["hexes", AT_SEA("include: [hex-sail]", "sloop"), [5 * 0.866, 3.5]],
    ["an open table", AT_SEA("ruleset: line-of-battle", "frigate"), [5, 3]],
  ])("a ship is dragged, turned and moved by keys on %s", async (_, yaml, to) => {
    const { page, go, button, text, focused } = await openForms(yaml, { viewport: { width: 1360, height: 1100 } });
    await go("Map");
    await answered(page);
    const [from, target] = [await middleOf(button(/^Hawk/).locator("circle")), await onScreen(page, ...to)];
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(target.x, target.y, { steps: 3 });
    await page.mouse.up();
    await until(text).toBe(yaml.replace("[2, 2]", "[5, 3]"));
    await answered(page);
    const handle = await middleOf(page.locator(".turner .grip"));
    await page.mouse.move(handle.x, handle.y);
    await page.mouse.down();
    await page.mouse.move(target.x, target.y + 60, { steps: 3 });
    await page.mouse.up();
    await until(text).toContain("at: [5, 3], heading: S }");
    await button(/^Hawk/).focus();
    for (const key of ["ArrowLeft", "ArrowLeft", "ArrowDown", "r"]) await page.keyboard.press(key);
    await until(text).toContain("at: [3, 4], heading: SW }");
    expect(await focused()).toBe("Hawk, at 3, 4, heading SW");
    await button(/^Bear-2/).press("r");
    await until(text).toMatch(/count: 2, copies: \{ 2: \{ at: \[\d+, \d+\], heading: \w+ \} \} \}/);
    await button("Let the game place all").click();
    await until(text).toBe(yaml.replace(", at: [2, 2], heading: N", ""));
  });

  test("a finger drags a ship, and a clash can be mended there", async () => {
    const yaml = AT_SEA("ruleset: carracks\nrules: { terrain: 0 }", "cog").replace("count: 2", "at: [4, 5]");
    const { page, go, button, text, problems } = await openForms(yaml, { viewport: TABLET, hasTouch: true });
    await go("Map");
    await answered(page);
    const touches = await page.context().newCDPSession(page);
    const swipe = async (...points) => {
      for (const [i, point] of points.entries()) {
        const { x, y } = await onScreen(page, ...point);
        await touches.send("Input.dispatchTouchEvent", {
          type: i === 0 ? "touchStart" : "touchMove",
          touchPoints: [{ x, y }],
        });
      }
      await touches.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    await swipe([2, 2], [2, 3], [3, 4], [4, 5]);
    await until(text).toBe(yaml.replace("[2, 2]", "[4, 5]"));
    await until(problems).toHaveLength(1);
    await button(/^Hawk/).press("ArrowUp");
    await until(problems).toEqual([]);
    expect(await seriousFindings(page)).toEqual([]);
  });
});

test("mistakes stop the forms only while the text can't be read", async () => {
  const { scope, group, button, text, problems, rewrite } = await openForms(DUEL);
  await group("Hawk").field("Cost").fill("-5");
  await until(() => group("Hawk").scope.locator(".problem").allTextContents()).toEqual([
    expect.stringMatching(/at least 0/),
  ]);
  await group("Hawk").field("Cost").fill("5");
  await until(problems).toEqual([]);

  await button("Copy Hawk").click();
  await button("Remove Hawk").click();
  await button("Remove it").click();
  await until(text).not.toContain("variants");

  await rewrite(`${DUEL}oops: [`);
  await until(() => scope.textContent()).toContain("The forms are waiting");
  expect(await button("Remove Bear").isDisabled()).toBe(true);
  await rewrite(`${DUEL}# ${"x".repeat(100_000)}`);
  await until(() => scope.textContent()).toContain("too long for the forms");

  await rewrite("include: [frigate-duel]\nbattles: 100\n");
  await until(() => scope.textContent()).toContain("From frigate-duel");
  await group("Hawk").field("Name").fill("Kite");
  await group("Hawk").field("Name").press("Enter");
  await until(() => scope.getByRole("alert").textContent()).toMatch(/"Hawk" comes from frigate-duel.*Show line 1/);
});

test("a dropped workbook is placed tab by tab", async () => {
  const { page, dialog, text } = await openForms(AT_SEA("ruleset: line-of-battle", "frigate"));
  await page
    .locator("input[type=file]")
    .first()
    .setInputFiles({ name: "navy.xlsx", mimeType: "", buffer: SAVED["navy.xlsx"] });
  await dialog.field("Tab").selectOption("Fire");
  await until(() => dialog.field("These are").inputValue()).toBe("table");
  await dialog.button("Use the sheet").click();
  await until(text).toContain("tables:\n  fire:\n    from: navy.xlsx\n    sheet: Fire\n");
});

test("every form of every game can be unfolded", async () => {
  const { page, scope, rewrite } = await openForms(DUEL);
  const games = [
    "musketeers",
    "running-the-blockade",
    "running-the-forts",
    "party-of-heroes",
    "wine-fleet",
    "salvo",
    "hex-sail",
    "dreadnoughts",
  ];
  for (const game of games) {
    const [, yaml] = [...BUNDLED].find(([path]) => path.endsWith(`/${game}.yaml`));
    await rewrite(`include: [${game}]\nbattles: 100\n`);
    await scope.getByRole("tab", { name: "Scenario" }).click();
    await until(() => scope.getByLabel("Name").inputValue()).toBe(/^name: (.*)/m.exec(yaml)[1]);
    for (const tab of await scope.getByRole("tab").all()) {
      await tab.click();
      const overflow = await scope.evaluate(async (pane) => {
        for (let depth = 0; depth < 3; depth++) {
          for (const folded of pane.querySelectorAll("details:not([open]) > summary, .unfold[aria-expanded=false]"))
            folded.click();
          await new Promise((resolve) => setTimeout(resolve, 10));
        }
        return pane.scrollWidth - pane.clientWidth;
      });
      expect(overflow, `${game}, ${await tab.textContent()}`).toBe(0);
      if (game === "musketeers") expect(await seriousFindings(page)).toEqual([]);
    }
  }
});
