// These pages are made from the code and the scenarios. "npm run goldens" rewrites them.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { compare, report, rules } from "../../dist/index.js";
import { BLANK_MAPS, BUILT_IN } from "../../src/rulesets/index.ts";
import { anchorOf } from "./pages.ts";

const CHAPTERS = {
  "Dice and modifiers": [
    "first-broadside",
    "point-blank",
    "gift-and-fault",
    "flat-dice",
    "exploding-dice",
    "pool-and-saves",
    "reroll-token",
  ],
  "Damage and morale": [
    "critical-hits",
    "damage-deck",
    "fires-and-dousing",
    "stout-gun-deck",
    "armour-from-a-sheet",
    "strike-at-half-crew",
    "morale-chits",
  ],
  "What a ship may do": ["chain-shot", "limited-powder", "slow-boarding"],
  "Time and weather": ["reinforcements", "nightfall", "shifting-wind", "veterans"],
  "Objectives and forts": ["convoy-home", "hold-the-roads", "fort-and-hot-shot"],
};
const RECIPES = Object.values(CHAPTERS).flat();
const bundled = (file) => readFileSync(`scenarios/cookbook/${file}`, "utf8");
const titleOf = (name) => parse(bundled(`${name}.yaml`)).name;

function recipeText(name) {
  const text = bundled(`${name}.yaml`);
  const sheets = (text.match(/[\w-]+\.csv/g) ?? []).map(
    (file) => `Save this beside your scenario, as \`${file}\`:\n\n\`\`\`csv ${file}\n${bundled(file)}\`\`\`\n\n`,
  );
  const body = `\`\`\`yaml\n${text.split("\n").slice(2).join("\n")}\`\`\`\n`;
  return `### ${titleOf(name)}\n\n${parse(text).about} It is bundled as \`${name}\`.\n\n${sheets.join("")}${body}`;
}

const linkTo = (name) => `[${titleOf(name)}](#${anchorOf(titleOf(name))})`;

const GAMES = [...Object.keys(BUILT_IN), ...Object.keys(BLANK_MAPS).map((map) => `blank/${map}`)];

test.each(GAMES)("the reference for %s is up to date", async (id) => {
  const page = `../../docs/reference/${id.replace("/", "-")}.md`;
  await expect(await report(await rules(id), { format: "md" })).toMatchFileSnapshot(page);
});

test("the cookbook is up to date", async () => {
  const chapters = Object.entries(CHAPTERS);
  const page = [
    "# Cookbook\n",
    "These are [house rules](house-rules.md) to copy. Each recipe is a whole scenario, and comes with Broadside. To see what one does, give its name to `compare`:\n",
    "```sh\nbroadside compare chain-shot\n```\n",
    "To use one in your own scenario, copy all but its `include` line. If your file already has a key such as `houseRules`, put the recipe's lines under that one.\n",
    "Most recipes are for [Fudge](games/fudge.md), and start from `cookbook-duel`: Red's Hawk against Blue's Bear. Those that need a map are for [Line of Battle](games/line-of-battle.md).",
    "For another game, look up the names of its rolls and facts in its [reference](reference).\n",
    ...chapters.map(([title, names]) => `- **${title}:** ${names.map(linkTo).join(" · ")}`),
    "",
    ...chapters.flatMap(([title, names]) => [`## ${title}\n`, ...names.map(recipeText)]),
  ];
  await expect(page.join("\n")).toMatchFileSnapshot("../../docs/cookbook.md");
});

test("the cookbook has every recipe", () => {
  const files = readdirSync("scenarios/cookbook").filter((file) => file.endsWith(".yaml"));
  expect(files.sort()).toEqual([...RECIPES, "cookbook-duel"].map((name) => `${name}.yaml`).sort());
});

test.each(RECIPES)("every rule of the recipe %s takes effect, and changes some battle", async (name) => {
  const isOnMap = /line-of-battle|sister-frigates/.test(bundled(`${name}.yaml`));
  const { variants, warnings } = await compare(name, { battles: isOnMap ? 20 : 300 });
  expect(warnings.filter((warning) => /house rule "[^"]*"\.$/.test(warning))).toEqual([]);
  const isOfBattle = ([metric]) => /^(damageTaken\.|turns$)/.test(metric);
  const changes = variants.map(({ change }) => Object.entries(change).filter(isOfBattle));
  expect(changes.map((list) => list.some(([, { value }]) => value !== 0))).toEqual(variants.map(() => true));
  expect(variants.length).toBeGreaterThan(0);
});

test("the plug-in page shows the example as it is", () => {
  expect(readFileSync("docs/plug-ins.md", "utf8")).toContain(readFileSync("examples/risk.js", "utf8"));
});
