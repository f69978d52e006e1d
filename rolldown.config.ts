import { defineConfig } from "rolldown";
import manifest from "./package.json" with { type: "json" };

// Bundling is for speed: V8 treats a module's own constants as fixed, but looks up each import every time.
export default defineConfig({
  input: {
    cli: "src/cli/main.ts",
    index: "src/index.ts",
    ruleset: "src/ruleset.ts",
    testing: "src/testing.ts",
    worker: "src/run/worker.ts",
  },
  platform: "node",
  external: Object.keys(manifest.dependencies).map((name) => new RegExp(`^${name}(/|$)`)),
  output: { dir: "dist", cleanDir: true },
});
