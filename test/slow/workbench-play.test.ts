import { afterAll, beforeAll, expect, test } from "vitest";
import { launchBrowser, seriousFindings } from "../support/browser.ts";
import { DESKTOP, openWorkbench, TABLET } from "../support/workbench.ts";

/** Red stakes an amount, picks a victim, and then wins for certain, or half the time, or never. */
const WAGER = `name: A wager
ruleset: blank
battles: 100
maxTurns: 2
fields: { hull: { default: 5, track: yes } }
sides:
  Red: { ships: { Hawk: {} } }
  Blue: { ships: { Bear: {}, Wolf: {} } }
decisions:
  stake: { kind: amount, min: 0, max: 100, about: What self stakes. }
  victim: { kind: ship, about: The enemy that self fires at. }
  plan:
    kind: option
    about: What self tries.
    options:
      toss: { do: { if: d6 >= 4, do: winner = Red, else: winner = Blue } }
      sure: { do: winner = Red }
      yield: { do: winner = Blue }
turn:
  - phase: wager
    each: ships
    if: self.side == Red
    target: ask(victim)
    do: [target.hull -= ask(stake) % 5, { if: turn == 2, do: ask(plan) }]
`;

let browser: Awaited<ReturnType<typeof launchBrowser>>;
beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser.close());

const until = (read) => expect.poll(read, { timeout: 60_000 });

async function openPlay(text, settings) {
  const page = await openWorkbench(browser, { "battle.yaml": text }, settings);
  await page.getByRole("tab", { name: "Play" }).press("Enter");
  const textOf = (selector) => async () => (await page.locator(selector).allInnerTexts()).join("\n");
  const question = textOf('.play-panel[aria-busy="false"] h3');
  return {
    page,
    textOf,
    question,
    start: () => page.getByRole("button", { name: "Start the battle" }).press("Enter"),
    /** Presses a key once the question is the one expected. */
    async answer(expected, key) {
      await until(question).toMatch(expected);
      await page.keyboard.press(key);
    },
  };
}

test("a battle is played from the keyboard, with a hint and a move taken back", async () => {
  const { page, textOf, question, start, answer } = await openPlay(WAGER);
  await start();
  await answer("Choose the enemy that Hawk fires at.", "2");
  await until(question).toBe("Choose what Hawk stakes.");
  await page.getByLabel("Another amount").fill("77");
  await page.keyboard.press("Enter");
  await until(textOf(".play-new")).toMatch(/Wolf.*2 hull \(3 left\)/);

  await answer(/fires at/, "p");
  await answer(/stakes/, "0");
  await answer("Choose what Hawk tries.", "h");
  await until(textOf(".play-hint p")).toMatch(/^“sure” does best/);
  expect(await textOf(".play-odds b")()).toMatch(/^(4[7-9]|5[0-3])%\n★ 100%\n0%$/);
  await until(textOf(".play-chance")).toMatch(
    /winning: (4[7-9]|5[0-3])% \(\d+ to \d+%\).*both sides play as “default”/s,
  );

  await page.keyboard.press("3");
  await answer("The machine wins", "b");
  await answer(/tries/, "2");
  await until(question).toBe("You win");
  await page.getByRole("button", { name: "Next battle" }).press("Enter");
  await until(textOf(".play-top h2")).toMatch(/battle 1, turn 1/);
});

test("the policy answers a turn or a kind of decision, and an edit leaves the battle as it began", async () => {
  const { page, textOf, question, start, answer } = await openPlay(WAGER);
  await start();
  await answer(/fires at/, "t");
  await until(textOf(".play-top h2")).toMatch(/turn 2/);
  await answer(/fires at/, "b");
  await until(textOf(".play-top h2")).toMatch(/turn 1/);
  await answer(/fires at/, "e");
  await answer(/stakes/, "1");
  await until(textOf(".play-top h2")).toMatch(/turn 2/);
  expect(await question()).toMatch(/stakes/);
  expect(await textOf(".play-asked summary")()).toBe("Left to your policy: victim");

  await page.getByRole("tab", { name: "Design" }).click();
  await page.getByRole("textbox", { name: "battle.yaml" }).fill(WAGER.replace("Hawk", "Lark"));
  await page.getByRole("tab", { name: "Play" }).click();
  await page.getByRole("button", { name: /^3\b/ }).click();
  await until(question).toBe("Choose what Hawk tries.");
  await page.getByRole("button", { name: "Start again with the new version" }).click();
  await until(question).toMatch(/Lark/);
});

test.each([
  ["frigate-duel", "light", DESKTOP],
  ["sister-frigates", "dark", TABLET],
])("every screen of %s can be read by all (%s)", async (name, colorScheme, viewport) => {
  const { page, textOf, question, start } = await openPlay(`include: ${name}\nbattles: 100\n`, {
    colorScheme,
    viewport,
  });
  await page.getByRole("group", { name: "Your side" }).getByRole("radio").last().check();
  expect(await page.getByLabel("The machine plays as").inputValue()).toBe("expert");
  expect(await seriousFindings(page)).toEqual([]);

  await start();
  await until(question).toMatch(/^Choose/);
  await page.getByRole("button", { name: "Hint" }).click();
  await until(textOf(".play-hint p")).toMatch(/battles each/);
  expect(await seriousFindings(page)).toEqual([]);
  expect(await page.locator("#panel-play").evaluate((panel) => panel.scrollWidth <= panel.clientWidth)).toBe(true);

  await page.getByRole("button", { name: "To the end" }).click();
  await until(question).toMatch(/wins?$|draw/);
  expect(await seriousFindings(page)).toEqual([]);
});

test("a scenario that is wrong gets its reason in place of the form", async () => {
  const { textOf } = await openPlay(WAGER.replace("kind: ship", "kind: shp"));
  await until(textOf(".play .problem")).toMatch(/once the scenario is mended.*Did you mean "ship"/s);
});
