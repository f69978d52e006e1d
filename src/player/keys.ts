// Which player a key is for. A page may hold several, and has its own use for these keys when none is in view.
import type { Move } from "./timeline.ts";

export type Command = Move | "play";

const COMMANDS = new Map<string, Command>([
  [" ", "play"],
  ["Home", "start"],
  ["End", "end"],
  ["ArrowLeft", "back"],
  ["ArrowRight", "next"],
  ["Shift ArrowLeft", "turn-back"],
  ["Shift ArrowRight", "turn-next"],
]);

/** The one used last comes last. */
const players = new Set<HTMLElement>();

function isInView(player: HTMLElement): boolean {
  const { top, bottom, height } = player.getBoundingClientRect();
  const shown = Math.min(bottom, innerHeight) - Math.max(top, 0);
  return height > 0 && shown >= Math.min(80, height) && !player.closest("details:not([open])");
}

/** Whether the focused element has its own use for this key. */
function isTaken(focused: Element, command: Command, player: HTMLElement): boolean {
  if (focused.closest("dialog")?.contains(player) === false) return true;
  if (focused.matches("[type=range]")) return !player.contains(focused);
  if (focused.matches("input:not([type=checkbox]), select, textarea, [contenteditable=true]")) return true;
  if (command === "play") return focused.matches("button, summary, input, [role=button]");
  return focused !== document.body && !player.contains(focused) && focused.scrollWidth > focused.clientWidth + 1;
}

/** Gives the function that stops listening. */
export function listenForKeys(player: HTMLElement, obey: (command: Command) => void): () => void {
  const promote = (): void => {
    players.delete(player);
    players.add(player);
  };
  const onKey = (event: KeyboardEvent): void => {
    const command = COMMANDS.get(event.shiftKey ? `Shift ${event.key}` : event.key);
    if (command === undefined || event.defaultPrevented || event.ctrlKey || event.altKey || event.metaKey) return;
    if ([...players].findLast(isInView) !== player || isTaken(event.target as Element, command, player)) return;
    event.preventDefault();
    if (command !== "play" || !event.repeat) obey(command);
  };
  const onClick = ({ target, detail }: MouseEvent): void => {
    const clicked = target as Element;
    const isOpening = clicked.closest("summary")?.parentElement?.contains(player);
    if (!isOpening && !player.contains(clicked)) return;
    promote();
    // After a click with the mouse, Space should play, and not press that button again.
    if (detail > 0) setTimeout(() => player.focus({ preventScroll: true }));
  };
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  document.addEventListener("keydown", onKey, { signal: listening.signal });
  document.addEventListener("click", onClick, options);
  player.addEventListener("focusin", promote, options);
  promote();
  return () => {
    listening.abort();
    players.delete(player);
  };
}
