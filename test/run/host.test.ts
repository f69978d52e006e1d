import { readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { relative, resolve } from "node:path";
import { rolldown } from "rolldown";
import { expect, test } from "vitest";
import { inlineScript } from "../../scripts/inline-script.ts";
import { BROWSER, launchBrowser } from "../support/browser.ts";
import { CLI, execute, folderWith, QUICK_ENV } from "../support/files.ts";

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith(".ts"))
    .map((file) => resolve(folder, file));

/** Bundles as a page would. Gives the code, and each import of a Node module that was met on the way. */
async function bundle(input, output) {
  const nodeImports = [];
  const spy = {
    name: "spy",
    resolveId(name, importer) {
      if (!isBuiltin(name)) return null;
      nodeImports.push(`${relative(".", importer)} imports ${name}`);
      return { id: name, external: true };
    },
  };
  const build = await rolldown({ input, platform: "browser", plugins: [inlineScript, spy], logLevel: "silent" });
  const [{ code }] = (await build.generate(output)).output;
  return { code, nodeImports };
}

test("the library, and all of scenario, studies and report, reach no module of Node's", async () => {
  const all = ["library", "scenario", "studies", "report"].flatMap((folder) => filesIn(`src/${folder}`));
  expect((await bundle(all)).nodeImports).toEqual([]);
  expect((await bundle("src/node/disk.ts")).nodeImports).toContainEqual(expect.stringContaining("node:fs"));
});

const FILES = {
  "battle.yaml": "include: [parts/sides.yaml, frigate-duel]\nvariants: { short: { maxTurns: 3 } }",
  "parts/sides.yaml": "sides: { Red: { ships: { from: ../fleet.csv } } }",
  "fleet.csv": "name;class;guns\nMöwe;brig;Good\n",
};
const COMMANDS = [
  ["run", "json", { battles: 300 }],
  ["compare", "json", { battles: 100 }],
  ["replay", "json", { battle: 3 }],
  ["run", "csv", { battles: 50 }],
];

test.skipIf(BROWSER === undefined)("in Chromium, with files in memory, it gives the command's bytes", async () => {
  const source = (file) => JSON.stringify(resolve("src/library", file));
  const file = folderWith({
    ...FILES,
    "page.js": ["simulate.ts", "inspect.ts", "memory-host.ts"].map((name) => `export * from ${source(name)};`).join(""),
  });
  const { code } = await bundle(file("page.js"), { format: "iife", name: "library", codeSplitting: false });
  const files = { ...FILES, "scenarios/frigate-duel.yaml": readFileSync("scenarios/fudge/frigate-duel.yaml", "utf8") };
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage();
    await page.addScriptTag({ content: code });
    for (const [command, format, options] of COMMANDS) {
      const flags = Object.entries({ ...options, format }).flatMap(([name, value]) => [`--${name}`, String(value)]);
      const { stdout, stderr } = await execute(process.execPath, [CLI, command, "battle.yaml", ...flags], {
        cwd: file(),
        env: QUICK_ENV,
      });
      const inPage = await page.evaluate(`(async () => {
        const host = library.memoryHost(new Map(${JSON.stringify(Object.entries(files))}));
        const result = await library.${command}(host, "battle.yaml", ${JSON.stringify(options)});
        return library.report(host, result, { format: "${format}" });
      })()`);
      expect(stdout, stderr).toContain("Möwe");
      expect(inPage).toBe(stdout);
    }
  } finally {
    await browser.close();
  }
});
