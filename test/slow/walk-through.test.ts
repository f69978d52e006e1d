// The other test of the docs' examples fights few battles. This one checks the figures that the page on strong play quotes.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { CLI, execute, folderWith } from "../support/files.ts";

const [walk] = readFileSync("docs/strong-play.md", "utf8").split("## What a search can't prove");
const blocks = [...walk.matchAll(/^```(\w+).*\n([\s\S]*?)^```$/gm)].map(([, language, text]) => ({ language, text }));
const oneLine = (text) => text.trim().replace(/\s+/g, " ");

test("each command of the walk through strong play prints what the page shows", async () => {
  const file = folderWith({ "mended.yaml": blocks.find(({ language }) => language === "yaml").text });
  const shown = [];
  let printed = "";
  for (const { language, text } of blocks) {
    if (language === "sh")
      printed = (await execute("bash", ["-ec", text.replace("broadside", `node "${CLI}"`)], { cwd: file() })).stdout;
    if (language === "text") shown.push([oneLine(printed), oneLine(text)]);
  }
  expect(shown).toHaveLength(4);
  for (const [whole, part] of shown) expect(whole).toContain(part);
});
