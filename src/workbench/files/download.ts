/** A browser may not have started to read the file when the click returns. */
const MILLISECONDS_TO_KEEP = 60_000;

/** Hands a file to the browser's downloads. That works in every browser, and from a page on disk. */
export function download(name: string, contents: string | Uint8Array): void {
  const url = URL.createObjectURL(new Blob([contents as BlobPart], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), MILLISECONDS_TO_KEEP);
}

/** A file's name without its extension. */
export function stemOf(name: string): string {
  return name.replace(/(?<=.)\.[^.]*$/, "");
}
