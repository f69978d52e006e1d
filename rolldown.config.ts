import { defineConfig } from "rolldown";
import manifest from "./package.json" with { type: "json" };
import { bundledLicences } from "./scripts/bundled-licences.ts";
import { indexLoops } from "./scripts/index-loops.ts";
import { ALIASES, inlineScript } from "./scripts/inline-script.ts";
import { unpackInputs } from "./scripts/unpack-inputs.ts";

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
  resolve: { alias: ALIASES },
  // Every other library is bundled, which leaves out the bulk of it that we never load.
  external: Object.keys(manifest.dependencies),
  plugins: [bundledLicences, inlineScript, unpackInputs, indexLoops],
  preserveEntrySignatures: "allow-extension",
  output: {
    dir: "dist",
    cleanDir: true,
    // Names and lines are kept, for stack traces. Source that is all ASCII takes V8 half the memory.
    minify: { compress: false, mangle: false, codegen: { removeWhitespace: false, asciiOnly: true } },
    comments: false,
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
