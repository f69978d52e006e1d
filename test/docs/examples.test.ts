// Fights every scenario in the docs. Their commands take longer, and are run by test/slow/doc-commands.test.ts.
import { copyFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { run } from "../../dist/index.js";
import { folderWith } from "../support/files.ts";
import { blocksOf, isFile, isScenario, needsCommand, PAGES, PAGES_WITH_EXAMPLES, textOf, UNNAMED } from "./pages.ts";

test("every fence of the docs is seen as an example", () => {
  // The architecture page's quotations of source are indented, and have a test of their own.
  const fencesOf = (page) => textOf(page).match(page === "docs/architecture.md" ? /^```/gm : /^\s*```/gm) ?? [];
  expect(PAGES.filter((page) => fencesOf(page).length !== 2 * blocksOf(page).length)).toEqual([]);
  expect(PAGES_WITH_EXAMPLES).toEqual(expect.arrayContaining(["README.md", "docs/tutorial.md"]));
});

// A reader doesn't see a block's label.
test("a page for designers names in its prose each file that the reader must save", () => {
  const [forDesigners] = textOf("docs/README.md").split("## For programmers");
  const unnamed = PAGES_WITH_EXAMPLES.filter((page) => forDesigners.includes(`(${page.replace("docs/", "")})`))
    .flatMap((page) => blocksOf(page).map(({ file }) => ({ page, file })))
    .filter(({ page, file }) => file !== UNNAMED && !textOf(page).includes(`\`${file}\``));
  expect(unnamed).toEqual([]);
});

const pages = PAGES_WITH_EXAMPLES.filter((page) => blocksOf(page).some(isScenario));

test.each(pages)("the scenarios of %s can be fought", async (page) => {
  const file = folderWith();
  copyFileSync("test/scenario/sheets/navy.xlsx", file("navy.xlsx"));
  const blocks = blocksOf(page);
  for (const block of blocks.filter(isFile)) {
    writeFileSync(file(block.file), block.text);
    if (isScenario(block) && !needsCommand(block, blocks))
      expect((await run(file(block.file), { battles: 10 })).battles).toBe(10);
  }
});
