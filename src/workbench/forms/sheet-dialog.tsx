import type { JSX } from "preact";
import type { Desk } from "../desk.ts";
import { Dialog } from "../dialog.tsx";

export interface SheetDialogProps {
  desk: Desk;
  /** A file's name, such as `fleets.csv` or `pasted.tsv`, and what it holds. */
  sheet: { name: string; held: string | Uint8Array };
  onClose(): void;
}

export function SheetDialog({ sheet, onClose }: SheetDialogProps): JSX.Element {
  return (
    <Dialog title={sheet.name} onClose={onClose}>
      <button type="button" onClick={onClose}>
        Cancel
      </button>
    </Dialog>
  );
}
