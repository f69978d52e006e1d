import { spawnSync } from "node:child_process";
import { existsSync, linkSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { check, run } from "../../dist/index.js";
import { CLI, execute, folderWith, QUICK_ENV } from "../support/files.ts";

const FILES = {
  "s.yaml": "include: [chase, part.json]\nsides: { Pirates: { ships: { from: fleet.csv } } }",
  "part.json": "{}",
  "fleet.csv": "name,class\nGull,sloop\n",
  "p.yaml": "ruleset: ./risk.js\nsides: { Attack: { ships: { A: {} } }, Defence: { ships: { D: {} } } }",
  "risk.js": `import "./more.mjs";\n${readFileSync("examples/risk.js", "utf8")}`,
  "more.mjs": 'import "./deep.mjs";',
  "deep.mjs": "",
  "saved.json": readFileSync("test/formats/samples/1-run.json", "utf8"),
  "shard-1.json": readFileSync("test/formats/samples/1-shard-1.json", "utf8"),
  "shard-2.json": readFileSync("test/formats/samples/1-shard-2.json", "utf8"),
};
const inFolder = (file, command) =>
  execute(process.execPath, [CLI, ...(Array.isArray(command) ? command : command.split(" "))], {
    cwd: file(),
    env: QUICK_ENV,
  });
const contentsOf = (file) => Object.keys(FILES).map((name) => readFileSync(file(name), "utf8"));

test.each([
  "run s.yaml --battles 1e11 --out fleet.csv",
  "run s.yaml --battles 1e11 --records soft.csv",
  "run s.yaml --battles 1e11 --out hard.json",
  "run p.yaml --battles 1e11 --format csv --out deep.mjs",
  "run chase --battles 1e11 --out new.json --checkpoint ./new.json",
  "check s.yaml --baseline saved.json --out saved.json",
  "merge shard-*.json --out shard-2.json",
  "schema risk.js --out risk.js",
])("%s is refused, and changes nothing", async (command) => {
  const file = folderWith(FILES);
  symlinkSync(file("fleet.csv"), file("soft.csv"));
  linkSync(file("part.json"), file("hard.json"));
  const { status, stderr } = await inFolder(file, command);
  expect([status, stderr, contentsOf(file)]).toEqual([
    2,
    expect.stringContaining("would overwrite"),
    Object.values(FILES),
  ]);
});

test("the library overwrites no input either", async () => {
  const file = folderWith(FILES);
  await expect(run(file("s.yaml"), { checkpoint: file("part.json") })).rejects.toThrow("would overwrite");
  await expect(check(file("s.yaml"), { baseline: file("part.json"), update: true })).rejects.toThrow("part.json");
  expect(contentsOf(file)).toEqual(Object.values(FILES));
});

test.skipIf(!existsSync("/dev/full"))("a full disk costs only the outputs that are on it", async () => {
  const file = folderWith();
  for (const name of ["a.json", "r.csv"]) symlinkSync("/dev/full", file(name));
  const { status, stdout, stderr } = await inFolder(
    file,
    "run chase --battles 9 --records r.csv --out a.json --out b.json",
  );
  expect([status, stdout, stderr, existsSync(file("b.json"))]).toEqual([
    2,
    expect.stringContaining("9 battles"),
    expect.stringMatching(/"r.csv": the disk is full.*"a.json": the disk is full/s),
    true,
  ]);
  const script = `"${process.execPath}" "${CLI}" run chase --battles 9 --out c.json > /dev/full`;
  const full = await execute("sh", ["-c", script], { cwd: file() });
  expect([full.status, full.stderr, existsSync(file("c.json"))]).toEqual([
    2,
    expect.stringContaining("the disk is full"),
    true,
  ]);
});

test("records named .json are JSON Lines, and only a dead process's draft is swept away", async () => {
  const file = folderWith();
  const [dead, live] = [spawnSync(process.execPath, ["--version"]).pid, process.pid].map((pid) => `.r.json.${pid}.tmp`);
  for (const draft of [dead, live]) writeFileSync(file(draft), "");
  await inFolder(file, "run chase --battles 3 --records r.json");
  const rows = readFileSync(file("r.json"), "utf8").trim().split("\n");
  expect([rows.map((row) => JSON.parse(row).battle), readdirSync(file())]).toEqual([
    [0, 1, 2],
    [live, "r.json"],
  ]);
});

test("a CSV file has a byte-order mark, and Swiss CSV has semicolons, points and bare negative values", async () => {
  const file = folderWith();
  const sweep = "sweep chase --vary Shark.guns=-1,0 --battles 8 --out a.csv --format csv";
  const { stdout } = await inFolder(file, sweep);
  expect(readFileSync(file("a.csv"), "utf8")).toBe(`\ufeff${stdout}`);
  expect((await inFolder(file, `${sweep} --csv-locale de-CH`)).stdout).toMatch(
    /;baseline;-1;draw;;;[\d.]+;[\d.]+;0\.\d+;8/,
  );
});

test("a setting that is given again is a warning, and the last is used", async () => {
  const { stdout, stderr } = await inFolder(folderWith(), "run chase --battles 1M --battles 7 --format json");
  expect([JSON.parse(stdout).battles, stderr]).toEqual([7, expect.stringMatching(/^Warning: .* one --battles/)]);
});

test.each([
  ["run frigate-duel --variant aimed --variant other", /takes one --variant/],
  ["run chase --records r.xlsx", /CSV or JSON Lines/],
  ["merge none-*.json", /No file matches/],
  ["report shard-?.json", /takes one file, but .* matches 2/],
])("%s is refused", async (command, message) => {
  const { status, stderr } = await inFolder(folderWith(FILES), command);
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
});
