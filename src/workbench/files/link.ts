// A link holds a whole work after its `#`, which a browser never sends to a server.
import { strFromU8, strToU8, zipSync } from "fflate";
import { fromBase64, packWork, toBase64, unpackWork, type Work } from "../../library/work.ts";
import { LIMITS } from "../../results/limits.ts";
import { InputError } from "../../results/problems.ts";
import { unzipBytes } from "../../scenario/files/unzip.ts";
import { LINK_MARK } from "./link-mark.ts";

const ENTRY = "w";
/** Any fixed date will do. It makes one work always give one link. */
const DATE = new Date(2000, 0);

/** It is a zip, for the checksum: a link that was mangled on its way must not open as another scenario. */
export function fragmentFor(work: Work): string {
  const base64 = toBase64(zipSync({ [ENTRY]: strToU8(packWork(work)) }, { level: 9, mtime: DATE }));
  return LINK_MARK + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function unzipped(link: string): Map<string, Uint8Array> | undefined {
  const [base64 = ""] = /^[\w-]*/.exec(link.slice(link.indexOf(LINK_MARK) + LINK_MARK.length).replace(/\s/g, "")) ?? [];
  try {
    return unzipBytes(fromBase64(base64.replaceAll("-", "+").replaceAll("_", "/")), LIMITS.fileBytes);
  } catch {
    return new Map();
  }
}

export function workInLink(link: string): Work {
  const files = unzipped(link);
  if (files === undefined) throw new InputError("This link holds more than a scenario may. Ask for the file instead.");
  return unpackWork(strFromU8(files.get(ENTRY) ?? new Uint8Array()), "This link");
}
