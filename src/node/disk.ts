import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import type { Storage } from "../run/guarded-files.ts";
import { bundledFiles } from "./bundled.ts";
import { checkWritable, writeWhole } from "./whole-file.ts";

export const disk: Storage = {
  stat(path) {
    if (!existsSync(path)) return undefined;
    const stats = statSync(path);
    return { kind: stats.isFile() ? "file" : stats.isDirectory() ? "folder" : "other", size: stats.size };
  },
  read: (path) => readFileSync(path),
  list(folder) {
    try {
      return readdirSync(folder);
    } catch {
      return [];
    }
  },
  realPath: (path) => realpathSync(path),
  beside: (file, path) => (isAbsolute(path) ? path : join(dirname(file), path)),
  bundled: bundledFiles,
  identity(path) {
    const stats = existsSync(path) ? statSync(path, { bigint: true }) : undefined;
    // Some network disks number every file 0.
    if (stats?.isFile()) return stats.ino === 0n ? realpathSync.native(path) : `${stats.dev} ${stats.ino}`;
    const folder = dirname(path);
    return join(existsSync(folder) ? realpathSync.native(folder) : resolve(folder), basename(path));
  },
  checkWritable,
  write: writeWhole,
};
