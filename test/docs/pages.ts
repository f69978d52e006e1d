import { readdirSync, readFileSync } from "node:fs";

export const PAGES = [
  "README.md",
  ...readdirSync("docs", { recursive: true })
    .filter((file) => file.endsWith(".md"))
    .map((file) => `docs/${file.replaceAll("\\", "/")}`),
];

/** Where a block is saved if its label names no file. */
export const UNNAMED = "example.yaml";

export const textOf = (page) => readFileSync(page, "utf8").replaceAll("\r\n", "\n");

/** A page's fenced blocks. The words after a block's language may name its file, and say how it is run. */
export function blocksOf(page) {
  return [...textOf(page).matchAll(/^```(\w+) ?(.*)\n([\s\S]*?)^```$/gm)].map(([, language, label, text]) => {
    const words = label.split(" ");
    return {
      language,
      text,
      file: words.find((word) => word.includes(".")) ?? UNNAMED,
      isMistaken: words.includes("mistaken"),
      isWorkflow: words.includes("workflow"),
      isNpm: words.includes("npm"),
    };
  });
}

/** A reference's only block lists a game's classes and policies, and is no scenario. */
export const PAGES_WITH_EXAMPLES = PAGES.filter(
  (page) => !page.startsWith("docs/reference/") && blocksOf(page).length > 0,
);

export const isScenario = ({ language, isWorkflow, isMistaken }) => language === "yaml" && !isWorkflow && !isMistaken;

export const isFile = ({ language, isWorkflow }) => !["sh", "text"].includes(language) && !isWorkflow;

/** Whether a scenario needs what only the command gives: a file that it saves, or the loading of a plug-in. */
export function needsCommand({ text }, blocks) {
  const saved = blocks.flatMap((block) => [...block.text.matchAll(/--save (\S+)/g)].map(([, file]) => file));
  return /^ruleset: \./m.test(text) || saved.some((file) => text.includes(file));
}

/** The anchor that GitHub gives a heading. */
export const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N}_ -]/gu, "")
    .replaceAll(" ", "-");
