// Follows each page of the docs in a folder of its own: it saves the files, runs the commands, and compares what the
// page quotes with what they print.
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { test } from "vitest";
import { parse } from "yaml";
import { blocksOf, isFile, isScenario, needsCommand, PAGES_WITH_EXAMPLES } from "../docs/pages.ts";
import { CLI, execute, QUICK_ENV } from "../support/files.ts";

const BAD_INPUT = 2;

/** Their blocks of text are diagrams and sketches, and not what a command on the page prints. */
const UNQUOTED = ["docs/architecture.md", "docs/webassembly.md"];

const TOOLS = {
  // The real command, with few battles unless the page quotes it. So few may leave a check inconclusive.
  broadside: `#!/usr/bin/env bash
[[ $IS_QUOTED == true ]] && exec node "${CLI}" "$@"
words=()
while (($#)); do case "$1" in --battles | --precision) shift 2 ;; *) words+=("$1"); shift ;; esac; done
case "\${words[0]}" in run | compare | weights | sweep | balance | tournament | optimize | audit | check | explain | fleets) words+=(--battles 10) ;; esac
node "${CLI}" "\${words[@]}" || { status=$?; [[ $status == 1 && \${words[0]} == check ]] || exit $status; }`,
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

/** Makes a reader's folder, and gives a function that runs a script there. */
function prepare(folder) {
  // As `npm init -y` writes it.
  writeFileSync(join(folder, "package.json"), '{"type":"commonjs"}');
  for (const name of ["bin", "node_modules"]) mkdirSync(join(folder, name));
  for (const [name, text] of Object.entries(TOOLS)) writeFileSync(join(folder, "bin", name), text, { mode: 0o755 });
  copyFileSync("test/scenario/sheets/navy.xlsx", join(folder, "navy.xlsx"));
  symlinkSync(resolve("."), join(folder, "node_modules/broadside-sim"));
  const env = {
    ...QUICK_ENV,
    PATH: `${join(folder, "bin")}${delimiter}${process.env.PATH}`,
    GITHUB_STEP_SUMMARY: join(folder, "summary.md"),
  };
  return (script, isQuoted) =>
    execute("bash", ["-ec", `exec 2>&1\n${script}`], { cwd: folder, env: { ...env, IS_QUOTED: String(isQuoted) } });
}

function scriptOf(block, blocks) {
  if (block.isWorkflow) return workflowScript(block.text);
  // The README's npm commands are tested with the package.
  if (block.language === "sh" && !block.isNpm) return block.text;
  if (isScenario(block) && needsCommand(block, blocks)) return `broadside run ${block.file}`;
}

const oneLine = (text) => text.trim().replace(/\s+/g, " ");
const hasParallel = (await execute("parallel", ["--version"])).stdout?.includes("GNU parallel");

test.concurrent.for(PAGES_WITH_EXAMPLES)(
  "the commands of %s run, and print what it quotes",
  async (page, { expect, skip, onTestFinished }) => {
    const blocks = blocksOf(page).filter(({ language }) => language !== "text" || !UNQUOTED.includes(page));
    if (!hasParallel && blocks.some(({ text }) => text.startsWith("parallel"))) skip("GNU parallel is not installed");
    const folder = mkdtempSync(join(tmpdir(), "broadside-"));
    onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
    const runScript = prepare(folder);
    let printed = "";
    for (const [at, block] of blocks.entries()) {
      if (block.language === "text") expect(oneLine(printed)).toContain(oneLine(block.text));
      if (isFile(block)) writeFileSync(join(folder, block.file), block.text);
      const script = scriptOf(block, blocks);
      if (script === undefined) continue;
      const { status, stdout } = await runScript(script, blocks[at + 1]?.language === "text");
      expect(status, `${script}\n${stdout}`).toBe(block.isMistaken ? BAD_INPUT : 0);
      printed = stdout;
    }
  },
);
