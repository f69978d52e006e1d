// A Windows shell hands on `shard-*.json` as it was typed.
import { existsSync } from "node:fs";
import { isAbsolute, sep } from "node:path";
import { InputError } from "../results/problems.ts";
import { quote } from "../results/spelling.ts";

/** The files that a word stands for. One that is a file's own name stands for itself. */
export async function expand(word: string): Promise<string[]> {
  if (!/[*?[]/.test(word) || existsSync(word)) return [word];
  const { glob } = await import("tinyglobby");
  // Brackets of other kinds are common in folders' names, and mean nothing to a shell's patterns.
  const pattern = word.replaceAll(sep, "/").replace(/[(){}!]/g, "\\$&");
  const files = await glob(pattern, { absolute: isAbsolute(word), expandDirectories: false });
  if (files.length === 0) throw new InputError(`No file matches ${quote(word)}.`);
  return files.sort();
}
