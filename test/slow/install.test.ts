import { cpSync, existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { execute, folderWith } from "../support/files.ts";

const PROGRAM = `import { run, type RunResult } from "broadside-sim";
import { Fate } from "broadside-sim/ruleset";
import { playthrough } from "broadside-sim/testing";
const result: RunResult = await run("chase", { battles: 100 });
// @ts-expect-error: if the types were missing, this would pass.
const wrong: string = result.battles;
console.log(wrong, Fate.sunk, typeof playthrough);
export {};`;
const TSCONFIG = {
  compilerOptions: { strict: true, module: "nodenext", target: "es2022", types: [], lib: ["es2022", "dom"] },
  // Every published declaration is checked, whether or not the program leads to it.
  include: ["main.ts", "node_modules/broadside-sim/dist/types"],
};
const MOST_KILOBYTES_INSTALLED = 25_000;

// As a user's shell has it, with nothing of the npm run that started this test.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|command)|npm_config_local_prefix|NODE_ENV|GIT_)/.test(name),
  ),
);

async function shell(command, cwd) {
  const { status, stdout, stderr } = await execute("bash", ["-ec", command], {
    cwd,
    env: { ...env, npm_config_prefer_offline: "true", npm_config_audit: "false" },
  });
  expect(status, `${command}\n${stdout}\n${stderr}`).toBe(0);
  return stdout;
}

/** What a fresh clone holds, with any changes not yet committed. */
function freshCopy() {
  const folder = folderWith();
  for (const name of [
    "src",
    "scripts",
    "scenarios",
    "LICENSE",
    "package.json",
    "package-lock.json",
    ".npmrc",
    ".gitignore",
    "rolldown.config.ts",
    "tsconfig.json",
    "tsconfig.build.json",
  ])
    cpSync(name, folder(name), { recursive: true });
  return folder;
}

async function useInstalled(source) {
  const file = folderWith({
    "package.json": '{"type":"module"}',
    "main.ts": PROGRAM,
    "tsconfig.json": JSON.stringify(TSCONFIG),
    "risk.ts": `${readFileSync("examples/risk.js", "utf8")}\nenum Typed { yes }\nconst typed: Typed = Typed.yes;\n`,
    "risk.yaml": "ruleset: ./risk.ts\nsides:\n  Red: { ships: { A: {} } }\n  Blue: { ships: { B: {} } }\n",
  });
  await shell(`npm install "${source}"`, file());
  await shell("node_modules/.bin/broadside run chase --battles 5000 --threads 3 --out report.html", file());
  expect(readFileSync(file("report.html"), "utf8")).toContain("<svg");
  expect(await shell(`"${resolve("node_modules/.bin/tsc")}" && node main.js`, file())).toBe("100 1 function\n");
  return file;
}

test("a fresh clone installs and builds itself for npm start, and what it packs is small and works elsewhere", {
  timeout: 240_000,
}, async () => {
  const clone = freshCopy();
  expect(await shell("npm start --silent", clone())).toContain("1,000,000 battles");
  expect(existsSync(clone("dist/cli.js"))).toBe(true);
  // On a busy disk, the build's tools take longer to remove than the runner allows for tidying up.
  const tarball = await shell("npm pack --silent && rm -r node_modules", clone());
  const project = await useInstalled(clone(tarball.trim()));

  expect(await shell("node_modules/.bin/broadside run risk.yaml --battles 100", project())).toContain("100 battles");
  expect(Number.parseInt(await shell("du -sk node_modules", project()), 10)).toBeLessThan(MOST_KILOBYTES_INSTALLED);

  const notices = readFileSync(project("node_modules/broadside-sim/dist/BUNDLED-LICENSES.txt"), "utf8");
  const bundled = notices.split("\n\n----\n\n").map((notice) => notice.split(" ")[0]);
  const { packages } = JSON.parse(readFileSync(project("node_modules/.package-lock.json"), "utf8"));
  const installed = Object.keys(packages).map((path) => path.split("node_modules/").at(-1));
  expect(bundled).toEqual(expect.arrayContaining(["vega", "delaunator", "@jridgewell/gen-mapping"]));
  expect(installed).toContain("piscina");
  expect(installed.filter((name) => bundled.includes(name))).toEqual([]);
});

test("it installs from a git URL", { timeout: 240_000 }, async () => {
  const clone = freshCopy();
  await shell(
    "git init -q && git add -A && git -c user.name=test -c user.email=test@localhost commit -qm copy",
    clone(),
  );
  await useInstalled(`git+file://${clone()}`);
});
