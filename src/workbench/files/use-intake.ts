import { useState } from "preact/hooks";
import { InputError } from "../../results/problems.ts";
import { grouped } from "../../results/spelling.ts";
import { isInTextBox, useListener } from "../shell/use-listener.ts";
import type { Dropped } from "./intake.ts";
import { MOST_BYTES_DROPPED } from "./limits.ts";
import { LINK_MARK } from "./link-mark.ts";

export interface Receiver {
  onFiles(files: Promise<Dropped[]>): void;
  onLink(link: string): void;
}

export async function readAll(files: readonly File[]): Promise<Dropped[]> {
  if (files.reduce((size, file) => size + file.size, 0) > MOST_BYTES_DROPPED)
    throw new InputError(`What is opened at once is limited to ${grouped(MOST_BYTES_DROPPED)} bytes.`);
  const read = async (file: File): Promise<Dropped> => {
    try {
      return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
    } catch {
      throw new InputError([
        { file: file.name, message: "This can't be read. If it is a folder, drop the files that are in it." },
      ]);
    }
  };
  return Promise.all(files.map(read));
}

/** What pasted text stands for. Cells from a spreadsheet have tabs between them. */
export function pastedFile(text: string): Dropped | undefined {
  const name = /^(ruleset|include) *:/m.test(text) ? "pasted.yaml" : text.includes("\t") ? "pasted.csv" : undefined;
  return name === undefined ? undefined : { name, bytes: new TextEncoder().encode(text) };
}

const hasFiles = ({ dataTransfer }: DragEvent): boolean => dataTransfer?.types.includes("Files") ?? false;

/** Takes what is dropped anywhere on the page, or pasted outside a text box. Gives whether files are being held over it. */
export function useIntake({ onFiles, onLink }: Receiver): boolean {
  const [isHovering, setHovering] = useState(false);
  useListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    setHovering(true);
  });
  useListener("dragleave", ({ relatedTarget }) => relatedTarget === null && setHovering(false));
  // Ahead of the editor, which would put a dropped file's text at the cursor.
  const onDrop = (event: DragEvent): void => {
    setHovering(false);
    if (!hasFiles(event)) return;
    event.preventDefault();
    event.stopPropagation();
    onFiles(readAll([...(event.dataTransfer?.files ?? [])]));
  };
  useListener("drop", onDrop, true);
  useListener("paste", (event) => {
    if (isInTextBox(event) || document.querySelector("dialog[open]")) return;
    // A spreadsheet also offers a picture of the cells, so text comes first.
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const [file, files] = [pastedFile(text), [...(event.clipboardData?.files ?? [])]];
    if (file !== undefined) onFiles(Promise.resolve([file]));
    else if (text.includes(LINK_MARK)) onLink(text);
    else if (files.length > 0) onFiles(readAll(files));
  });
  useListener("hashchange", () => location.hash.startsWith(LINK_MARK) && onLink(location.hash));
  return isHovering;
}
