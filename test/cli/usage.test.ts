import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { broadside, folderWith } from "../support/files.ts";

test.concurrent.each([
  ["rnu chase", /Did you mean "run"/],
  ["run chsae", /Did you mean "chase"/],
  ["run chase --batles 5", /Did you mean "--battles"/],
  ["run chase --battles abc", /--battles takes a whole number/],
  ["run chase --battles 0", /from 1 to/],
  ["run chase --shard 1/2 --precision 1%", /can't be used with --precision/],
  ["run chase --set Shrak.guns=1", /Did you mean "Shark"/],
  ["run chase --battles 1e11 --out no/such/folder.json", /folder does not exist/],
  ["run chase --format junit", /Only check/],
  ["sweep chase --vary Shark.guns=1..1e9", /limited to 10,000 points/],
  ["report package.json", /not a saved result/],
])("%s is refused in one line, with status 2", async (command, message) => {
  const { status, stdout, stderr } = await broadside(...command.split(" "));
  expect([status, stdout, stderr.trim().split("\n")]).toEqual([2, "", [expect.stringMatching(message)]]);
});

test("a failed check has status 1, and its files are written with nothing left beside them", async () => {
  const file = folderWith({ "s.yaml": "include: [chase]\nchecks: [{ metric: turns, atMost: 1 }]" });
  const { status, stdout } = await broadside(
    "check",
    file("s.yaml"),
    "--battles",
    "500",
    "--format",
    "junit",
    "--out",
    file("a.md"),
    "--out",
    file("a.csv"),
  );
  expect([status, stdout, readdirSync(file())]).toEqual([
    1,
    expect.stringContaining('<failure type="fail"'),
    ["a.csv", "a.md", "s.yaml"],
  ]);
});

test("help has examples, and the shell can complete commands and bundled names", async () => {
  const outputs = await Promise.all([
    broadside("run", "--help"),
    broadside("--get-yargs-completions", "broadside", "tou"),
    broadside("--get-yargs-completions", "broadside", "run", "sloop-and"),
  ]);
  expect(outputs.map(({ stdout }) => stdout)).toEqual([
    expect.stringContaining("broadside run convoy"),
    expect.stringContaining("tournament"),
    "sloop-and-galleon\n",
  ]);
});
