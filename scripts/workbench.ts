// Builds dist/workbench.html: one page that holds its script, its workers' script and the bundled scenarios.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import type { Plugin } from "rolldown";
import { globSync } from "tinyglobby";
import { PLAYER_STYLE } from "../src/player/style.ts";
import { STYLE } from "../src/report/html/style.ts";
import { escaped } from "../src/report/markup.ts";
import { noticesFor } from "./bundled-licences.ts";
import { indexLoops } from "./index-loops.ts";
import { bundleScript, inlinedModules } from "./inline-script.ts";
import { unpackInputs } from "./unpack-inputs.ts";

const filesLike = (pattern: string): [string, string][] =>
  globSync(pattern)
    .sort()
    .map((path) => [path, readFileSync(path, "utf8")]);

const bundledScenarios: Plugin = {
  name: "bundled-scenarios",
  resolveId: (source) => (source === "bundled-scenarios" ? `\0${source}` : null),
  load: (id) => (id === "\0bundled-scenarios" ? `export default ${JSON.stringify(filesLike("scenarios/**"))};` : null),
};

const [engine, app] = await Promise.all([
  bundleScript("src/workbench/engine/worker.ts", [unpackInputs, indexLoops, bundledScenarios]),
  bundleScript("src/workbench/main.tsx"),
]);

// Only our own script may run, and nothing may be fetched. Workers need eval, to compile a scenario's expressions.
const policy = [
  "default-src 'none'",
  `script-src 'sha256-${createHash("sha256").update(app).digest("base64")}' 'unsafe-eval'`,
  "worker-src blob:",
  "style-src 'unsafe-inline'",
  "img-src data:",
  "base-uri 'none'",
  "form-action 'none'",
];
const style = [STYLE, PLAYER_STYLE, ...filesLike("src/workbench/**/*.css").map(([, text]) => text)];

mkdirSync("dist", { recursive: true });
writeFileSync(
  "dist/workbench.html",
  `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
<link rel="icon" href="data:,">
<title>Broadside workbench</title>
<style>${style.join("\n")}</style>
</head>
<body>
<div id="app"><noscript>The workbench needs JavaScript, which is switched off in this browser.</noscript></div>
<script type="application/json" id="work"></script>
<pre id="licences" hidden>${[readFileSync("LICENSE", "utf8"), noticesFor(inlinedModules)].join("\n----\n\n").split("\n").map(escaped).join("\n")}</pre>
<script type="text/plain" id="engine">${engine}</script>
<script>${app}</script>
</body>
</html>
`,
);
