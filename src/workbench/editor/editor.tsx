import type { JSX } from "preact";
import { withFile } from "../../library/work.ts";
import type { Desk } from "../desk.ts";

export interface EditorProps {
  desk: Desk;
  /** The path of one of the work's text files. */
  file: string;
  /** A line to go to. Each new object is a new request. */
  revealed?: { line: number };
}

export function Editor({ desk, file }: EditorProps): JSX.Element {
  return (
    <textarea
      aria-label={file}
      value={desk.work.files.get(file) as string}
      onInput={({ currentTarget }) => desk.change(withFile(desk.work, file, currentTarget.value), "typing")}
    />
  );
}
