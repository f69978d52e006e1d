import { readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { fileURLToPath } from "node:url";
import { defineConfig, type Plugin } from "rolldown";
import manifest from "./package.json" with { type: "json" };
import { unpackInputs } from "./scripts/unpack-inputs.ts";

// Every command loads these, and as hundreds of small files they take longer than a small run does.
const BUNDLED = ["yargs", "yaml", "csv-parse", "simple-statistics", "fastest-levenshtein"];

/** What yargs would load or do at every start, and we don't need. */
const STAND_INS: Record<string, string> = {
  // Help is plain ASCII.
  "string-width": "export default (text) => text.length;",
  // It is told our version, so needn't search the disk for one.
  "escalade/sync": "export default () => '';",
};

const lightYargs: Plugin = {
  name: "light-yargs",
  resolveId: (name, importer) => (name in STAND_INS && importer?.includes("node_modules") ? `\0${name}` : null),
  load: (id) => (id.startsWith("\0") ? STAND_INS[id.slice(1)] : null),
};

/** Importing one of Node's modules loads all that it could ever export, and asking for it by name doesn't. */
const lightBuiltIns: Plugin = {
  name: "light-built-ins",
  renderChunk: {
    order: "pre",
    handler: (code) =>
      code.replace(/^import (\{.*\}) from "([\w:/]+)";$/gm, (line, names: string, name: string) =>
        isBuiltin(name) ? `const ${names.replaceAll(" as ", ": ")} = process.getBuiltinModule("${name}");` : line,
      ),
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
    worker: "src/node/worker.ts",
  },
  platform: "node",
  // The same parser as modules, so that what is unused can be left out.
  resolve: { alias: { yaml: fileURLToPath(new URL("node_modules/yaml/browser/index.js", import.meta.url)) } },
  external: (id, importer) =>
    !importer?.includes("node_modules") &&
    Object.keys(manifest.dependencies).some(
      (name) => !BUNDLED.includes(name) && id.replace("#", "").split("/")[0] === name,
    ),
  plugins: [lightYargs, lightBuiltIns, bundledLicences, unpackInputs],
  preserveEntrySignatures: "allow-extension",
  output: {
    dir: "dist",
    cleanDir: true,
    // Names are kept, for stack traces.
    minify: { compress: false, mangle: false, codegen: { asciiOnly: true } },
    codeSplitting: {
      groups: [
        { name: "engine", test: /src[\\/](results|dice|expr|engine)[\\/]|src[\\/]ruleset\.ts/, priority: 2 },
        {
          name: "workers",
          test: /src[\\/](run[\\/](task-worker|tasks[\\/]\w+|watchdog|recent|translation-policy)|node[\\/](worker|bundled|v8-flags|games)|stats[\\/]rounding)\.ts/,
          priority: 1,
        },
        { name: "library", test: /src[\\/]index\.ts/ },
      ],
    },
  },
});
