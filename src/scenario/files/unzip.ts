import { Unzip, UnzipInflate } from "fflate";

/** A byte may unpack to about a thousand, so the size is looked at after every few. */
const STEP = 1024;
const DIRECTORY_ENTRY = 0x02014b50;
const CHECKSUM_IN_ENTRY = 16;

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
  return crc;
});

function crc32(chunks: readonly Uint8Array[]): number {
  let crc = -1;
  for (const chunk of chunks) for (const byte of chunk) crc = (CRC_TABLE[(crc ^ byte) & 255] as number) ^ (crc >>> 8);
  return ~crc;
}

function joined(chunks: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((size, chunk) => size + chunk.length, 0));
  let at = 0;
  for (const chunk of chunks) {
    whole.set(chunk, at);
    at += chunk.length;
  }
  return whole;
}

/** fflate doesn't test these, and one damaged byte can unpack to another number. */
function checksumsIn(zip: Uint8Array): Set<number> {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  const checksums = new Set<number>();
  for (let at = 0; at + CHECKSUM_IN_ENTRY + 4 <= zip.length; at++)
    if (view.getInt32(at, true) === DIRECTORY_ENTRY) checksums.add(view.getInt32(at + CHECKSUM_IN_ENTRY, true));
  return checksums;
}

/**
 * Each file in a zip, by its path. Undefined once more than `mostBytes` have come out,
 * whatever sizes the zip declares. It throws if the zip is damaged.
 */
export function unzipBytes(zip: Uint8Array, mostBytes: number): Map<string, Uint8Array> | undefined {
  const files = new Map<string, Uint8Array[]>();
  let size = 0;
  const stream = new Unzip((file) => {
    const chunks: Uint8Array[] = [];
    files.set(file.name.replaceAll("\\", "/"), chunks);
    file.ondata = (error, chunk) => {
      if (error) throw error;
      size += chunk.length;
      chunks.push(chunk);
    };
    file.start();
  });
  stream.register(UnzipInflate);
  for (let at = 0; at < zip.length; at += STEP) {
    stream.push(zip.subarray(at, at + STEP), at + STEP >= zip.length);
    if (size > mostBytes) return undefined;
  }
  const checksums = checksumsIn(zip);
  if (files.size < checksums.size) throw new Error("a part is missing");
  return new Map(
    [...files].map(([path, chunks]) => {
      if (!checksums.has(crc32(chunks))) throw new Error(`${path} fails its checksum`);
      return [path, joined(chunks)];
    }),
  );
}

/** As `unzipBytes`, but as text, and by the path in lower case. */
export function unzip(zip: Uint8Array, mostBytes: number): Map<string, string> | undefined {
  const files = unzipBytes(zip, mostBytes);
  return files && new Map([...files].map(([path, bytes]) => [path.toLowerCase(), new TextDecoder().decode(bytes)]));
}
