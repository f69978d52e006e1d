import { readdirSync, readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "rolldown";
import manifest from "./package.json" with { type: "json" };

// Every command loads these, and as hundreds of small files they take longer than a small run does.
const BUNDLED = ["yargs", "yaml", "simple-statistics", "fastest-levenshtein", "csv-parse"];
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

type Syntax = { type: string; start: number; end: number } & Record<string, unknown>;

function* everyNode(value: unknown): Generator<Syntax> {
  if (value === null || typeof value !== "object") return;
  if ("type" in value) yield value as Syntax;
  for (const inner of Object.values(value)) yield* everyNode(inner);
}

/** The property reads in a condition whose truth alone matters. */
function testedReads(node: Syntax): Syntax[] {
  if (node.type === "LogicalExpression" && node.operator !== "??")
    return [node.left, node.right].flatMap((side) => testedReads(side as Syntax));
  return node.type === "MemberExpression" ? [node] : [];
}

/** V8 takes six steps to find that `ship.fighting` is truthy, and one to find that it is `true`. The meaning is the same. */
const trueFirst: Plugin = {
  name: "true-first",
  transform(code, id) {
    if (!/src[\\/]rulesets[\\/]/.test(id)) return null;
    const tests = [...everyNode(this.parse(code, { lang: "ts" }))].flatMap(
      (node) => (node.operator === "!" ? node.argument : node.test) ?? [],
    );
    const reads = (tests as Syntax[]).flatMap(testedReads);
    const insertions = reads
      .flatMap(({ start, end }) => [[start, "isTruthy("] as const, [end, ")"] as const])
      .sort(([a], [b]) => b - a);
    const changed = insertions.reduce((text, [at, added]) => text.slice(0, at) + added + text.slice(at), code);
    return `const isTruthy = (value) => value === true || (value !== false && !!value);\n${changed}`;
  },
};

/** Help is plain ASCII, and the library that yargs measures it with takes longer to load than yargs does. */
const plainHelpWidths: Plugin = {
  name: "plain-help-widths",
  resolveId: (name, importer) => (name === "string-width" && importer?.includes("node_modules") ? "\0width" : null),
  load: (id) => (id === "\0width" ? "export default (text) => text.length;" : null),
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
  external: (id, importer) =>
    !importer?.includes("node_modules") &&
    Object.keys(manifest.dependencies).some((name) => !BUNDLED.includes(name) && id.split("/")[0] === name),
  plugins: [plainHelpWidths, trueFirst, functionsAsConstants, bundledLicences],
  preserveEntrySignatures: "allow-extension",
  output: {
    dir: "dist",
    cleanDir: true,
    codeSplitting: { groups: [{ name: "engine", test: /src[\\/](results|dice|expr|engine)[\\/]/ }] },
  },
});
