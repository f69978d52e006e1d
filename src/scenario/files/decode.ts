import { InputError } from "../../results/problems.ts";

// Windows-1252 from 0x80 to 0x9f. Node's decoder reads these as control characters in some releases.
const WINDOWS = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

function encodingOf(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return "utf-16le";
  return (first === 0xfe && second === 0xff) || (first === 0 && second !== 0) ? "utf-16be" : "utf-8";
}

export const OLD_OR_LOCKED =
  "This is an old .xls workbook, or one encrypted with a password. Save it as .xlsx or CSV, with no password.";

/** Microsoft's older container, which holds both of those. */
export function isCompoundFile(bytes: Uint8Array): boolean {
  return [0xd0, 0xcf, 0x11, 0xe0].every((byte, i) => bytes[i] === byte);
}

/** A file's text, however it was saved: UTF-8 or UTF-16, with or without a byte-order mark, or Windows-1252. */
export function decode(bytes: Uint8Array, file: string): string {
  const refuse = (message: string): never => {
    throw new InputError([{ file, message }]);
  };
  if (bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3) {
    refuse('This is a zipped file, such as .ods. A sheet is named by "from", and is saved as .xlsx or CSV.');
  }
  if (isCompoundFile(bytes)) refuse(OLD_OR_LOCKED);
  const encoding = encodingOf(bytes);
  let text: string;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    if (encoding !== "utf-8" || bytes[0] === 0xef)
      refuse(`This file starts as ${encoding}, but is damaged further on.`);
    text = Array.from(bytes, (byte) => WINDOWS[byte - 0x80] ?? String.fromCharCode(byte)).join("");
  }
  if (text.includes("\0")) refuse("This is not a text file. Save it as UTF-8 text.");
  // Old Windows programs end a file with Ctrl-Z.
  return text
    .replace(/\r\n?/g, "\n")
    .replace(/\cZ\s*$/, "")
    .normalize("NFC");
}
