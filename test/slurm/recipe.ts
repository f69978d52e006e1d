// npm run test:slurm
// Runs the manual's Slurm recipe, as it is written there, on real Slurm. Only its number of battles is made smaller.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { Cluster, until } from "./cluster.ts";

const BATTLES = 600_000;
/** A task is stopped once it has saved this many. */
const SAVED_BEFORE_STOP = 1000;

const blocks = [...readFileSync("docs/automation.md", "utf8").matchAll(/^```sh\n([\s\S]*?)^```$/gm)];
const [, recipe] = blocks.find(([, text]) => text.startsWith("sbatch"));
const [, scenario] = /broadside run (\S+)/.exec(recipe);

const root = mkdtempSync(join(tmpdir(), "broadside-slurm-"));
const cluster = new Cluster(root);
const env = { ...cluster.env, PATH: `${join(root, "bin")}${delimiter}${cluster.env.PATH}` };

function folder(name) {
  mkdirSync(join(root, name));
  return join(root, name);
}

// The last --battles is the one that counts.
const COMMAND = `#!/usr/bin/env bash
if [[ $1 == run ]]; then set -- "$@" --battles ${BATTLES}; fi
if [[ $SLURM_ARRAY_TASK_ID ]]; then echo $$ > $SLURM_ARRAY_TASK_ID.pid; fi
exec "${process.execPath}" "${resolve("dist/cli.js")}" "$@"
`;

const TELL_FAILURES = `trap 'echo "\${BASH_COMMAND%% *} failed" >&2' ERR`;

function shell(script, cwd) {
  return new Promise((done) => {
    const options = { cwd, env, maxBuffer: 1 << 26, timeout: 300_000 };
    execFile("bash", ["-c", script], options, (error, stdout, stderr) => done({ isOk: !error, stdout, stderr }));
  });
}

function savedBattles(cwd, task) {
  const file = join(cwd, `task-${task}.checkpoint`);
  return existsSync(file) ? Object.values(JSON.parse(readFileSync(file, "utf8")).tallies)[0].arms[0].trials : 0;
}

/** Waits until a task has saved some of its battles, and then pauses it, so that it can't finish before it is stopped. */
async function pausedTask(cwd, task) {
  await until(`task ${task} has saved some battles`, () => savedBattles(cwd, task) >= SAVED_BEFORE_STOP);
  const pid = Number(readFileSync(join(cwd, `${task}.pid`), "utf8"));
  process.kill(pid, "SIGSTOP");
  const [, job] = /slurm-(\d+)_/.exec(readdirSync(cwd).join());
  return { pid, name: `${job}_${task}` };
}

/** The battles that each start of a task fought, for those that lived to say. */
function foughtBy(cwd, task) {
  const logs = readdirSync(cwd).filter((name) => name.endsWith(`_${task}.out`));
  const text = logs
    .sort((a, b) => a.localeCompare(b, "en", { numeric: true }))
    .map((name) => readFileSync(join(cwd, name)));
  return [...text.join("").matchAll(/^([\d,]+) battles in/gm)].map(([, count]) => Number(count.replaceAll(",", "")));
}

async function assertMerged(cwd, { isOk, stdout, stderr }, plain) {
  assert.ok(
    isOk && stdout.includes(`${BATTLES.toLocaleString("en")} battles`),
    `The recipe failed:\n${stdout}\n${stderr}`,
  );
  const merged = await shell("broadside merge task-*.json --format json", cwd);
  assert.ok(merged.stdout === (await plain).stdout, "The merged bytes are not those of a plain run.");
}

async function requeued(plain) {
  const cwd = folder("requeued");
  const ended = shell(`set -e\n${recipe}`, cwd);
  await cluster.ask("scontrol", "requeue", (await pausedTask(cwd, 1)).name);
  await assertMerged(cwd, await ended, plain);
  const fought = foughtBy(cwd, 1);
  assert.ok(fought.at(-1) <= BATTLES / 2 - SAVED_BEFORE_STOP, `The task started afresh, and fought ${fought}.`);
  console.log(`A requeued task went on from its checkpoint: it fought ${fought.join(" and then ")} battles.`);
}

async function killed(plain) {
  const cwd = folder("killed");
  const ended = shell(`${TELL_FAILURES}\n${recipe}`, cwd);
  // As a lack of memory would. Slurm's own scancel gives a task time to save.
  process.kill((await pausedTask(cwd, 2)).pid, "SIGKILL");
  assert.match((await ended).stderr, /sbatch failed.*Missing shard: 2\/2/s);
  const saved = savedBattles(cwd, 2);
  await assertMerged(cwd, await shell(recipe, cwd), plain);
  assert.deepEqual([foughtBy(cwd, 1), foughtBy(cwd, 2)], [[BATTLES / 2], [BATTLES / 2 - saved]]);
  console.log(`A task that was killed outright after ${saved} battles fought only the rest, when submitted again.`);
}

async function cleanUp() {
  await cluster.stop().finally(() => rmSync(root, { recursive: true, force: true }));
}

for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => cleanUp().finally(() => process.exit(1)));
try {
  writeFileSync(join(folder("bin"), "broadside"), COMMAND, { mode: 0o755 });
  await cluster.start();
  const plain = shell(`broadside run ${scenario} --format json`, root);
  await Promise.all([requeued(plain), killed(plain)]);
  console.log("Both merged to the bytes of one plain run.");
} catch (error) {
  console.error(cluster.logs());
  throw error;
} finally {
  await cleanUp();
}
