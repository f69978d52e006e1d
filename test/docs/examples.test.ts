// Runs every example in the docs, page by page, in a folder of its own. A block's label may name its file.
import { chmodSync, copyFileSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { run } from "../../dist/index.js";
import { CLI, execute, folderWith, QUICK_ENV } from "../support/files.ts";

const PAGES = [
  "README.md",
  ...readdirSync("docs", { recursive: true })
    .filter((file) => file.endsWith(".md") && !file.startsWith("reference"))
    .map((file) => `docs/${file}`),
];

const TOOLS = {
  // The real command, with few battles. So few may leave a check inconclusive.
  broadside: `#!/usr/bin/env bash
words=()
while (($#)); do case "$1" in --battles | --precision) shift 2 ;; *) words+=("$1"); shift ;; esac; done
case "\${words[0]}" in run | compare | weights | sweep | balance | tournament | optimize | audit | check | explain | fleets) words+=(--battles 10) ;; esac
node "${CLI}" "\${words[@]}" || [[ $? == 1 && \${words[0]} == check ]]`,
  npx: '#!/usr/bin/env bash\nexec "$@"',
  // It stands in for Slurm: it runs the wrapped command for each task of the array.
  sbatch:
    '#!/usr/bin/env bash\nfor id in $(echo "$2" | tr -c 0-9 " "); do SLURM_ARRAY_TASK_ID=$id bash -ec "$4" || exit; done',
};

function workflowScript(text) {
  const steps = Object.values(parse(text).jobs).flatMap(({ strategy, steps: own }) =>
    (strategy?.matrix.shard ?? [0]).flatMap((shard) =>
      own.filter((step) => step.run?.includes("broadside")).map((step) => step.run.replace(/\$\{\{.*?\}\}/g, shard)),
    ),
  );
  return steps.join("\n");
}

function blocksOf(page) {
  const text = readFileSync(page, "utf8").replaceAll("\r\n", "\n");
  const blocks = [...text.matchAll(/^```(\w+) ?(.*)\n([\s\S]*?)^```$/gm)];
  // The architecture page's quotations of source are indented, and have a test of their own.
  const fences = page === "docs/architecture.md" ? /^```/gm : /^\s*```/gm;
  expect(text.match(fences)?.length ?? 0, `Some fence of ${page} is not seen as an example.`).toBe(2 * blocks.length);
  return blocks;
}

test.each(["README.md", "docs/tutorial.md", "docs/commands.md"])("%s has examples to run", (page) => {
  expect([PAGES.includes(page), blocksOf(page).some(([, language]) => language === "sh")]).toEqual([true, true]);
});

const hasParallel = (await execute("parallel", ["--version"])).stdout?.includes("GNU parallel");

test.for(PAGES)("the examples of %s run", async (page, { skip }) => {
  const blocks = blocksOf(page);
  if (!hasParallel && blocks.some(([, , , text]) => text.startsWith("parallel"))) skip("GNU parallel is not installed");
  const file = folderWith({
    // As `npm init -y` writes it.
    "package.json": '{"type":"commonjs"}',
    ...Object.fromEntries(Object.entries(TOOLS).map(([name, text]) => [`bin/${name}`, text])),
  });
  for (const name of Object.keys(TOOLS)) chmodSync(file(`bin/${name}`), 0o755);
  copyFileSync("test/scenario/sheets/navy.xlsx", file("navy.xlsx"));
  mkdirSync(file("node_modules"));
  symlinkSync(resolve("."), file("node_modules/broadside-sim"));
  const env = {
    ...QUICK_ENV,
    PATH: `${file("bin")}${delimiter}${process.env.PATH}`,
    GITHUB_STEP_SUMMARY: file("summary.md"),
  };
  for (const [, language, label, text] of blocks) {
    // The README's npm commands are tested with the package.
    if (language === "text" || label === "npm") continue;
    if (language === "sh" || label === "workflow") {
      const { status, stderr } = await execute("bash", ["-ec", language === "sh" ? text : workflowScript(text)], {
        cwd: file(),
        env,
      });
      expect(status, `${text}\n${stderr}`).toBe(0);
      continue;
    }
    writeFileSync(file(label || "example.yaml"), text);
    if (language === "yaml" && !text.includes("risk.mjs"))
      expect((await run(file(label || "example.yaml"), { battles: 10 })).battles).toBe(10);
  }
});
