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

function isInView(element: Element | null): boolean {
  if (!element || element.closest("details:not([open])")) return false;
  const { top, bottom } = element.getBoundingClientRect();
  return Math.min(bottom, innerHeight) > Math.max(top, 0);
}

/** The player that has the focus, or else the last used of those whose picture can be seen. */
function playerFor(focused: Element): HTMLElement | undefined {
  const hasFocus = (player: HTMLElement): boolean =>
    player.contains(focused) && isInView(player.closest("details") ?? player);
  return (
    [...players].find(hasFocus) ?? [...players].findLast((player) => isInView(player.querySelector(".player-board")))
  );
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
    const focused = event.target as Element;
    if (playerFor(focused) !== player || isTaken(focused, command, player)) return;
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
