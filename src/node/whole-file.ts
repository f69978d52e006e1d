import {
  closeSync,
  existsSync,
  fsyncSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { InputError, messageOf } from "../results/problems.ts";

const CAUSES: Record<string, string> = {
  ENOENT: "its folder does not exist",
  ENOTDIR: "its folder does not exist",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
};

/** A file that appears whole or not at all. It is written beside its place, and then moved into it. */
export class WholeFile {
  private readonly path: string;
  private readonly target: string;
  /** Absent for a device or a pipe, which can only be written directly. */
  private readonly draft: string | undefined;
  private descriptor: number | undefined;

  constructor(path: string) {
    const stats = existsSync(path) ? statSync(path) : undefined;
    const isPlain = stats === undefined || stats.isFile();
    this.path = path;
    this.target = stats?.isFile() ? realpathSync(path) : path;
    this.draft = isPlain
      ? join(dirname(this.target), `.${basename(this.target).slice(0, 100)}.${process.pid}.tmp`)
      : undefined;
    if (path === "" || /[\\/]$/.test(path)) this.refuse({ code: "EISDIR" });
    this.descriptor = this.guard(() => openSync(this.draft ?? path, "w", stats?.mode));
  }

  write(text: string): void {
    this.guard(() => writeFileSync(this.descriptor as number, text));
  }

  commit(): void {
    this.guard(() => {
      if (this.draft !== undefined) fsyncSync(this.descriptor as number);
      this.release();
      if (this.draft !== undefined) renameSync(this.draft, this.target);
    });
  }

  /** Does nothing after `commit`. */
  discard(): void {
    this.release();
    if (this.draft !== undefined && existsSync(this.draft)) rmSync(this.draft);
  }

  private release(): void {
    if (this.descriptor !== undefined) closeSync(this.descriptor);
    this.descriptor = undefined;
  }

  private guard<Value>(act: () => Value): Value {
    try {
      return act();
    } catch (error) {
      this.discard();
      return this.refuse(error);
    }
  }

  private refuse(error: unknown): never {
    const cause = CAUSES[(error as NodeJS.ErrnoException).code ?? ""] ?? messageOf(error);
    throw new InputError(`Can't write "${this.path}": ${cause}.`);
  }
}

export function writeWhole(path: string, text: string): void {
  const file = new WholeFile(path);
  file.write(text);
  file.commit();
}

/** Fails now if the file could not be written later. */
export function checkWritable(path: string): void {
  if (!existsSync(path) || !statSync(path).isFIFO()) new WholeFile(path).discard();
}
