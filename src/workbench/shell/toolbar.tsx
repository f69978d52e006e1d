import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { mainText } from "../../library/work.ts";
import type { Desk } from "../desk.ts";
import { download } from "../files/download.ts";
import type { Editing } from "../state/use-draft.ts";
import { isInTextBox, useListener } from "./use-listener.ts";

/** Saving must work on a scenario that can't be read, so it waits only this long to learn which files are needed. */
const SECONDS_TO_PRUNE = 5;

interface ToolbarProps {
  desk: Desk;
  editing: Editing;
  title: string;
  onShare(): void;
  onSheet(): void;
  children: ComponentChildren;
}

export async function save({ engine, work, tell }: Desk): Promise<void> {
  const needed =
    work.files.size === 1
      ? work
      : await engine.call("pruned", work, [], { patience: SECONDS_TO_PRUNE }).catch(() => work);
  const { name, contents } =
    needed.files.size === 1 ? { name: work.main, contents: mainText(work) } : await engine.call("zipped", needed, []);
  download(name, contents);
  tell(
    `${name} is in your downloads.${name === work.main ? "" : " It holds the scenario and the files that it reads."}`,
  );
}

export function Toolbar({
  desk,
  editing: { undo, redo },
  title,
  onShare,
  onSheet,
  children,
}: ToolbarProps): JSX.Element {
  const latest = useRef(desk);
  latest.current = desk;
  // Some boxes, such as a name's, change the scenario only when they are left.
  const saveWhatIsTyped = (): void => {
    const box = document.activeElement;
    if (box instanceof HTMLElement && box.matches(".forms-pane :is(input, textarea)")) {
      box.blur();
      box.focus();
    }
    setTimeout(() => save(latest.current));
  };
  useListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
    const key = event.key.toLowerCase();
    // Any other text box holds no part of the scenario, and has the browser's own undo.
    const isAboutScenario = !isInTextBox(event) || (event.target as Element).closest(".design") !== null;
    const canStep = isAboutScenario && document.querySelector("dialog[open]") === null;
    if (key === "s") saveWhatIsTyped();
    else if (canStep && key === "z") (event.shiftKey ? redo : undo)?.();
    else if (canStep && key === "y") redo?.();
    else return;
    event.preventDefault();
  });
  return (
    <header class="toolbar">
      {children}
      <h1>{title}</h1>
      <button type="button" disabled={!undo} onClick={undo} title="Ctrl-Z">
        Undo
      </button>
      <button type="button" disabled={!redo} onClick={redo} title="Ctrl-Shift-Z">
        Redo
      </button>
      <button type="button" onClick={onSheet} title="A sheet to print, for playing it at the table">
        Table sheet
      </button>
      <button type="button" onClick={onShare}>
        Share…
      </button>
      <button type="button" class="primary" onClick={() => save(desk)} title="Ctrl-S">
        Save
      </button>
    </header>
  );
}
