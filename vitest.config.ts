import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { inlineScript } from "./scripts/inline-script.ts";

const source = (file: string): string => fileURLToPath(new URL(`src/${file}`, import.meta.url));

export default defineConfig({
  plugins: [{ ...inlineScript, enforce: "pre" }],
  resolve: { alias: { "broadside-sim/ruleset": source("ruleset.ts"), "broadside-sim/testing": source("testing.ts") } },
  // Files share a process, so each module is loaded and optimised once.
  test: {
    isolate: false,
    maxWorkers: "100%",
    testTimeout: 120_000,
    server: { deps: { external: [/\/dist\//] } },
    projects: [
      { extends: true, test: { name: "quick", include: ["test/**/*.test.ts"], exclude: ["test/slow/**"] } },
      // Each of these keeps every core busy by itself.
      {
        extends: true,
        test: { name: "slow", include: ["test/slow/*.test.ts"], testTimeout: 900_000, fileParallelism: false },
      },
    ],
  },
});
