import type { TargetedKeyboardEvent } from "preact";

/** For a list of tabs: the arrows, Home and End choose a tab, and take the focus to it. */
export function tabKeys<Name>(
  names: readonly Name[],
  chosen: Name,
  onChoose: (name: Name) => void,
): (event: TargetedKeyboardEvent<HTMLElement>) => void {
  return (event) => {
    const at = names.indexOf(chosen);
    const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % names.length, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    onChoose(names.at(to) as Name);
    [...event.currentTarget.querySelectorAll("button")].at(to)?.focus();
  };
}
