// A scenario with the files that it reads, in a form that can travel: in a page, a link or a browser's storage.
import { InputError } from "../results/problems.ts";

export interface Work {
  /** The scenario's own file. */
  main: string;
  /** By path from the scenario's folder. A workbook is bytes, and all else is text. */
  files: ReadonlyMap<string, string | Uint8Array>;
}

const WORK_FORMAT = "broadside-work/1";
const SLOT = /(<script type="application\/json" id="work">)[^<]*/;

export function toBase64(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

export function fromBase64(text: string): Uint8Array {
  return Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
}

/** JSON, with no `<` in it, so that it can stand in a page. */
export function packWork({ main, files }: Work): string {
  const packed = [...files].map(([path, held]) =>
    typeof held === "string" ? { path, text: held } : { path, base64: toBase64(held) },
  );
  return JSON.stringify({ format: WORK_FORMAT, main, files: packed }).replaceAll("<", "\\u003c");
}

function unpackFile({ path, text, base64 }: Record<string, unknown>): [string, string | Uint8Array] {
  if (typeof path !== "string" || typeof (text ?? base64) !== "string") throw new TypeError("Not a file.");
  return [path, (text as string | undefined) ?? fromBase64(base64 as string)];
}

/** `source` names what held it, such as "This link". */
export function unpackWork(text: string, source: string): Work {
  let format: unknown;
  try {
    const packed = JSON.parse(text);
    format = packed.format;
    const files = new Map<string, string | Uint8Array>(packed.files.map(unpackFile));
    if (format === WORK_FORMAT && typeof files.get(packed.main) === "string") return { main: packed.main, files };
  } catch {
    // Whatever is wrong with it, the reader can do only one thing.
  }
  throw new InputError(
    typeof format === "string" && format !== WORK_FORMAT
      ? `${source} was made by a later release of Broadside. Open it with that one.`
      : `${source} is damaged or cut short. Ask for it again.`,
  );
}

/** The workbench's page, made to open with this work. */
export function pageHolding(page: string, work: Work): string {
  return page.replace(SLOT, (_, opening) => opening + packWork(work));
}

/** The packed work in a copy of the workbench's page, if it holds one. */
export function packedIn(page: string): string | undefined {
  const [slot, opening = ""] = SLOT.exec(page) ?? [];
  return slot?.slice(opening.length) || undefined;
}

export function withFile(work: Work, path: string, held: string | Uint8Array): Work {
  return { ...work, files: new Map(work.files).set(path, held) };
}

export function mainText({ main, files }: Work): string {
  return files.get(main) as string;
}

function isSameFile(a: string | Uint8Array, b: string | Uint8Array | undefined): boolean {
  if (a === b || typeof a === "string" || typeof b !== "object") return a === b;
  return a.length === b.length && a.every((byte, i) => byte === b[i]);
}

export function isSameWork(a: Work, b: Work): boolean {
  return (
    a.main === b.main &&
    a.files.size === b.files.size &&
    [...a.files].every(([path, held]) => isSameFile(held, b.files.get(path)))
  );
}
