import {
  closeSync,
  existsSync,
  fsyncSync,
  openSync,
  readdirSync,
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
  EDQUOT: "the disk quota is used up",
  EFBIG: "it would be larger than this system allows",
  EBUSY: "another program has it open",
  EPERM: "it is protected, or another program has it open",
};

/** On Windows, a file can't be replaced while a spreadsheet or a virus scanner holds it, which may be only briefly. */
const HELD = ["EPERM", "EBUSY", "EACCES"];
const MILLISECONDS_BEFORE_RETRIES = [20, 50, 100, 200, 400];

const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? "";

export function causeOf(error: unknown): string {
  return CAUSES[codeOf(error)] ?? messageOf(error);
}

function renameWithRetries(from: string, to: string): void {
  for (const milliseconds of MILLISECONDS_BEFORE_RETRIES) {
    try {
      renameSync(from, to);
      return;
    } catch (error) {
      if (!HELD.includes(codeOf(error))) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
    }
  }
  renameSync(from, to);
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) !== "ESRCH";
  }
}

/** A draft's name is this, its writer's process id, and `.tmp`. */
const draftPrefix = (target: string): string => `.${basename(target).slice(0, 100)}.`;

/** A process that was killed outright could not remove its draft, so the next one to write that file does. */
function removeAbandonedDrafts(target: string): void {
  const prefix = draftPrefix(target);
  try {
    for (const name of readdirSync(dirname(target))) {
      const pid = name.startsWith(prefix) ? /^(\d+)\.tmp$/.exec(name.slice(prefix.length))?.[1] : undefined;
      if (pid !== undefined && !isRunning(Number(pid))) rmSync(join(dirname(target), name));
    }
  } catch {
    // A folder that can't be listed or tidied may still be written to.
  }
}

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
    this.draft = isPlain ? join(dirname(this.target), `${draftPrefix(this.target)}${process.pid}.tmp`) : undefined;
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
      if (this.draft !== undefined) renameWithRetries(this.draft, this.target);
    });
  }

  /** Does nothing after `commit`. */
  discard(): void {
    this.release();
    if (this.draft !== undefined && existsSync(this.draft)) rmSync(this.draft);
  }

  private release(): void {
    const { descriptor } = this;
    this.descriptor = undefined;
    if (descriptor !== undefined) closeSync(descriptor);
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
    throw new InputError(`Can't write "${this.path}": ${causeOf(error)}.`);
  }
}

export function writeWhole(path: string, text: string): void {
  const file = new WholeFile(path);
  file.write(text);
  file.commit();
}

/** Fails now if the file could not be written later, and tidies up after an earlier writer. */
export function checkWritable(path: string): void {
  removeAbandonedDrafts(existsSync(path) && statSync(path).isFile() ? realpathSync(path) : path);
  if (!existsSync(path) || !statSync(path).isFIFO()) new WholeFile(path).discard();
}
