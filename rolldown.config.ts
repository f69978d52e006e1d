import { readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { fileURLToPath } from "node:url";
import { defineConfig, type Plugin } from "rolldown";
import manifest from "./package.json" with { type: "json" };

// Every command loads these, and as hundreds of small files they take longer than a small run does.
const BUNDLED = ["yargs", "yaml", "simple-statistics", "fastest-levenshtein", "csv-parse"];

/** Help is plain ASCII, and the library that yargs measures it with takes longer to load than yargs does. */
const plainHelpWidths: Plugin = {
  name: "plain-help-widths",
  resolveId: (name, importer) => (name === "string-width" && importer?.includes("node_modules") ? "\0width" : null),
  load: (id) => (id === "\0width" ? "export default (text) => text.length;" : null),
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
    worker: "src/run/worker.ts",
  },
  platform: "node",
  // The same parser as modules, so that what is unused can be left out.
  resolve: { alias: { yaml: fileURLToPath(new URL("node_modules/yaml/browser/index.js", import.meta.url)) } },
  external: (id, importer) =>
    !importer?.includes("node_modules") &&
    Object.keys(manifest.dependencies).some((name) => !BUNDLED.includes(name) && id.split("/")[0] === name),
  plugins: [plainHelpWidths, lightBuiltIns, bundledLicences],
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
          test: /src[\\/](run[\\/](worker|v8-flags|translation-policy)|scenario[\\/](games|files[\\/]bundled))\.ts/,
          priority: 1,
        },
        { name: "library", test: /src[\\/]index\.ts/ },
      ],
    },
  },
});
