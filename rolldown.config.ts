import { readdirSync, readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "rolldown";
import manifest from "./package.json" with { type: "json" };

// Every command loads these, and as hundreds of small files they take longer than a small run does.
const BUNDLED = ["yargs", "yaml", "simple-statistics", "string-width", "fastest-levenshtein", "csv-parse"];
const HOT = /src[\\/](dice|engine|rulesets)[\\/]/;

/** A declared function could be reassigned, so V8 checks it at every call. A constant is compiled in. */
const functionsAsConstants: Plugin = {
  name: "functions-as-constants",
  renderChunk(code, { moduleIds }) {
    if (!moduleIds.some((id) => HOT.test(id))) return null;
    const functions = this.parse(code).body.filter((node) => node.type === "FunctionDeclaration");
    const constants = functions.map(({ id, start, end }) => `const ${id?.name} = ${code.slice(start, end)};\n`);
    const rest = [0, ...functions.map(({ end }) => end)].map((from, i) => code.slice(from, functions[i]?.start));
    return [...constants, ...rest].join("");
  },
};

const bundledLicences: Plugin = {
  name: "bundled-licences",
  generateBundle() {
    const folders = [...this.getModuleIds()].flatMap((id) => /^.*node_modules[\\/][^\\/]+/.exec(id) ?? []);
    const notices = [...new Set(folders)].sort().map((folder) => {
      const files = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
      return [folder.split(/[\\/]/).at(-1), ...files.map((file) => readFileSync(`${folder}/${file}`, "utf8"))].join(
        "\n\n",
      );
    });
    this.emitFile({ type: "asset", fileName: "BUNDLED-LICENSES.txt", source: notices.join("\n\n----\n\n") });
  },
};

// Bundling is for speed too: V8 treats a module's own constants as fixed, but looks up each import every time.
export default defineConfig({
  input: {
    cli: "src/cli/main.ts",
    index: "src/index.ts",
    ruleset: "src/ruleset.ts",
    testing: "src/testing.ts",
    worker: "src/run/worker.ts",
  },
  platform: "node",
  external: Object.keys(manifest.dependencies)
    .filter((name) => !BUNDLED.includes(name))
    .map((name) => new RegExp(`^${name}(/|$)`)),
  plugins: [functionsAsConstants, bundledLicences],
  preserveEntrySignatures: "allow-extension",
  output: {
    dir: "dist",
    cleanDir: true,
    codeSplitting: { groups: [{ name: "engine", test: /src[\\/](results|dice|expr|engine)[\\/]/ }] },
  },
});
