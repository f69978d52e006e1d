import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { Simulation } from "../../src/engine/simulation.ts";
import fudge from "../../src/rulesets/fudge/index.ts";
import { sourceFor } from "../../src/testing/stage.ts";

const bare = (code) => code.replace(/\/\/.*|\s/g, "");
const page = readFileSync("docs/architecture.md", "utf8");
const blocks = (language) =>
  [...page.matchAll(new RegExp(`\`\`\`${language}\\b.*\\n([^\`]*)\`\`\``, "g"))].map(([, text]) => text);

test("the roll that the architecture page traces is declared, called and generated as it shows", () => {
  const [declared, called] = blocks("ts");
  expect(bare(readFileSync("src/rulesets/fudge/vocabulary/rolls.ts", "utf8"))).toContain(bare(declared));
  expect(bare(readFileSync("src/rulesets/fudge/attack.ts", "utf8"))).toContain(bare(called));
  const source = sourceFor(fudge, parse(blocks("yaml")[0]));
  new Simulation(source.game, source.resolve().scenario).activate(1);
  expect(bare(String(source.game.handles.rolls.gunsRoll.inOrder))).toBe(bare(blocks("js")[0]));
});
