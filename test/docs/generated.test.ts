// These pages are made from the code and the scenarios. "npm run goldens" rewrites them.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { compare, report, rules } from "../../dist/index.js";
import { BUILT_IN } from "../../src/rulesets/index.ts";

const RECIPES = [
  "first-broadside",
  "fires-and-dousing",
  "chain-shot",
  "flat-dice",
  "exploding-dice",
  "gift-and-fault",
  "slow-boarding",
  "strike-at-half-crew",
  "critical-hits",
  "limited-powder",
  "point-blank",
  "nightfall",
  "veterans",
  "stout-gun-deck",
];
const recipe = (name) => readFileSync(`scenarios/cookbook/${name}.yaml`, "utf8");

test.each(Object.keys(BUILT_IN))("the reference for %s is up to date", async (id) => {
  await expect(await report(await rules(id), { format: "md" })).toMatchFileSnapshot(`../../docs/reference/${id}.md`);
});

test("the cookbook is up to date", async () => {
  const sections = RECIPES.map((name) => {
    const { name: title, about } = parse(recipe(name));
    return `## ${title}\n\n${about} It is bundled as \`${name}\`.\n\n\`\`\`yaml\n${recipe(name).split("\n").slice(2).join("\n")}\`\`\`\n`;
  });
  const opening =
    "# Cookbook\n\nEach recipe is a whole scenario, laid over one Fudge duel. To see what one does, compare it:\n\n```sh\nbroadside compare chain-shot\n```\n";
  await expect([opening, ...sections].join("\n")).toMatchFileSnapshot("../../docs/cookbook.md");
});

test.each(RECIPES)("every rule of the recipe %s takes effect, and changes some battle", async (name) => {
  const { variants, warnings } = await compare(name, { battles: 500 });
  expect(warnings.filter((warning) => /house rule "[^"]*"\.$/.test(warning))).toEqual([]);
  expect(
    variants.map(({ change }) => change["damageTaken.Blue"].value === 0 && change.turns.value === 0),
  ).not.toContain(true);
});

test("the plug-in page shows the example as it is", () => {
  expect(readFileSync("docs/plug-ins.md", "utf8")).toContain(readFileSync("examples/risk.js", "utf8"));
});
