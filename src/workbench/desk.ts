// What every screen is handed: the work in hand, a way to change it, and the engine.
import type { Work } from "../library/work.ts";
import type { Checked } from "./engine/check.ts";
import type { Engine } from "./engine/engine.ts";

export interface Desk {
  work: Work;
  /** One step that Undo takes back. Changes in quick succession with the same `group`, such as typing, are one step. */
  change(work: Work, group?: string): void;
  /** The latest check. It lags a moment behind an edit: its own `work` says what it is of. */
  checked: (Checked & { work: Work }) | undefined;
  engine: Engine;
  /** Says something in the page's status line, and to a screen reader. */
  tell(message: string): void;
  /** Shows a line of a file in the editor. */
  reveal(file: string, line: number): void;
}
