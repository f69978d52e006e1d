import { InputError } from "../results/problems.ts";
import { quote } from "../results/spelling.ts";
import type { Files } from "../scenario/host.ts";

/** Files that can be written too. */
export interface Storage extends Files {
  /** The same for every name of one file, hard links included, whether or not it exists yet. */
  identity(path: string): string;
  /** Throws now if the file could not be written later. */
  checkWritable(path: string): void;
  /** Writes the whole text or none of it. */
  write(path: string, text: string): void;
}

/**
 * The files of one command. No file may be both an input and an output, or two outputs. Outputs are reserved before
 * any battle is fought, and whichever use comes second is refused.
 */
export class GuardedFiles implements Files {
  /** For a checkpoint or a baseline, which is read in order to be written again. */
  readonly unguarded: Storage;
  /** By identity: the path, and for an output the flag that named it. */
  private readonly uses = new Map<string, { path: string; flag?: string }>();

  constructor(storage: Storage) {
    this.unguarded = storage;
  }

  readonly stat: Files["stat"] = (path) => this.unguarded.stat(path);
  readonly list: Files["list"] = (folder) => this.unguarded.list(folder);
  readonly realPath: Files["realPath"] = (path) => this.unguarded.realPath(path);
  readonly beside: Files["beside"] = (file, path) => this.unguarded.beside(file, path);
  readonly bundled: Files["bundled"] = () => this.unguarded.bundled();

  read(path: string): Uint8Array {
    this.use(path, undefined);
    return this.unguarded.read(path);
  }

  reserve(path: string, flag: string): void {
    this.use(path, flag);
    this.unguarded.checkWritable(path);
  }

  /** The path must have been reserved. */
  write(path: string, text: string): void {
    this.unguarded.write(path, text);
  }

  private use(path: string, flag: string | undefined): void {
    const identity = this.unguarded.identity(path);
    const earlier = this.uses.get(identity);
    const later = { path, flag };
    this.uses.set(identity, earlier ?? later);
    if (earlier === undefined || (earlier.flag ?? flag) === undefined) return;
    const [output, other] = flag === undefined ? [earlier, later] : [later, earlier];
    const victim =
      other.flag === undefined
        ? `${quote(other.path)}, which this command reads`
        : `${other.flag} ${quote(other.path)}`;
    throw new InputError(`${output.flag} ${quote(output.path)} would overwrite ${victim}. Name another file.`);
  }
}
