// Installs what is missing and builds what is stale, so that `npm start` and `npm test` work on a fresh clone.
import { spawnSync } from "node:child_process";
import { chmodSync, existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

function npm(command) {
  // A global install from git passes its settings down, and would put the build's tools elsewhere.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_config_(global|prefix|location|dry_run)$/i.test(name)),
  );
  const { status } = spawnSync(`npm ${command}`, { shell: true, stdio: ["ignore", 2, 2], env });
  if (status !== 0) process.exit(status ?? 1);
}

const changed = (file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

const { dependencies, devDependencies } = JSON.parse(readFileSync("package.json", "utf8"));
const isInstalled = (name) => existsSync(join("node_modules", name, "package.json"));
if (!Object.keys({ ...dependencies, ...devDependencies }).every(isInstalled)) npm("ci --include=dev --ignore-scripts");

const sources = [
  "package.json",
  "package-lock.json",
  "rolldown.config.ts",
  ...["src", "scripts", "scenarios"].flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((file) => join(folder, file)),
  ),
];
if (sources.some((file) => changed(file) > changed("dist/types/index.d.ts"))) npm("run --silent build");
chmodSync("dist/cli.js", 0o755);
