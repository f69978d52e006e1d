import { readFileSync } from "node:fs";

/** `file` is a URL or a path. A file that can't be read has no lines. */
export function linesOf(file: string): string[] {
  try {
    return readFileSync(file.startsWith("file:") ? new URL(file) : file, "utf8").split("\n");
  } catch {
    return [];
  }
}
