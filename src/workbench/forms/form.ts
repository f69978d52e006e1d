// What every form is handed.
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Desk } from "../desk.ts";
import type { Draft } from "./model/draft.ts";
import type { Pen } from "./model/pen.ts";
import type { Menus } from "./worker/menus.ts";
import type { Path } from "./yaml/tree.ts";

export interface PlacedProblem {
  message: string;
  /** Empty if it is not in the scenario's own file. */
  path: Path;
}

export interface Form {
  desk: Desk;
  draft: Draft;
  /** The latest that could be made. Absent if the scenario has had a mistake since it was opened. */
  menus: Menus | undefined;
  problems: readonly PlacedProblem[];
  /** Makes one change, or says why it can't be made. Changes in quick succession with one `group` are undone together. */
  change(edit: (pen: Pen) => void, group?: string): boolean;
  /** Moves the focus to the control with this `data-focus`, once it is drawn. */
  focus(key: string): void;
}

export const FormContext = createContext<Form | undefined>(undefined);

export function useForm(): Form {
  return useContext(FormContext) as Form;
}

/** `startRange` and `start-range` both give "Start range". */
export function labelOf(name: string): string {
  if (/^(ac|hd|hp)$/.test(name)) return name.toUpperCase();
  const words = name.replace(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`).replaceAll("-", " ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}
