import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { onTestFinished } from "vitest";

export const CLI = resolve("dist/cli.js");

/** A folder that holds these files until the test ends. Gives a function from names to paths. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "broadside-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
  return (name = "") => join(folder, name);
}

export function execute(program, words, options = {}) {
  return new Promise((done) => {
    execFile(program, words, { maxBuffer: 1 << 27, ...options }, (error, stdout, stderr) =>
      done({ status: error?.code ?? 0, stdout, stderr }),
    );
  });
}

/** Reading extra certificates would slow every start, and the command uses no network. */
export const QUICK_ENV = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

export const broadside = (...words) => execute(process.execPath, [CLI, ...words], { env: QUICK_ENV });
