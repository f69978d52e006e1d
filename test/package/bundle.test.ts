import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { noticeOf } from "../../scripts/bundled-licences.ts";
import { CLI, execute, folderWith, QUICK_ENV } from "../support/files.ts";

/** The source files in the chunks that a command loads. The bundler names each in a comment. */
async function sourcesLoadedBy(...words) {
  const { stderr } = await execute(process.execPath, [CLI, ...words], { env: { ...QUICK_ENV, NODE_DEBUG: "esm" } });
  const paths = readdirSync("dist").map((name) => resolve("dist", name));
  const chunks = paths.filter((path) => stderr.includes(pathToFileURL(path).href));
  return chunks.flatMap((chunk) => readFileSync(chunk, "utf8").match(/(?<=^\/\/ )\S+$/gm) ?? []);
}

test("a small run loads no charts, schema checker, TypeScript, translator or search", async () => {
  const sources = await sourcesLoadedBy("run", "bench/duel.yaml", "--battles", "10");
  expect(sources).toContain("src/cli/main.ts");
  const heavy = /node_modules\/(vega|zod|sucrase|acorn)|src\/wasm\/translate|src\/studies\/search/;
  expect(sources.filter((source) => heavy.test(source))).toEqual([]);
});

test("an error that a user's program doesn't catch fits on a screen", async () => {
  const library = pathToFileURL(resolve("dist/index.js")).href;
  const file = folderWith({ "main.mjs": `import { run } from "${library}";\nawait run("no-such-scenario");` });
  const { stderr } = await execute(process.execPath, [file("main.mjs")], { env: QUICK_ENV });
  expect(stderr).toContain("no-such-scenario");
  expect(stderr.length).toBeLessThan(3000);
});

test("a library's notice is its licence files, or else what its manifest says", () => {
  const manifest = { name: "@scope/sums", version: "1.0.0", license: "MIT", author: { name: "The Sums Project" } };
  const noticeWith = (files) => noticeOf(folderWith({ "package.json": JSON.stringify(manifest), ...files })());
  expect(noticeWith({ "LICENCE.md": "Terms", NOTICE: "Credit" })).toBe("@scope/sums 1.0.0\n\nTerms\n\nCredit");
  expect(noticeWith({})).toBe("@scope/sums 1.0.0\n\nBy The Sums Project, under the licence MIT.");
  expect(() => noticeWith({ "package.json": '{"name":"sums"}' })).toThrow("sums states no licence");
});
