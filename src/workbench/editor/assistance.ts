// Joins advice.ts to CodeMirror: the list of completions, and help on hover.
import {
  acceptCompletion,
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  insertCompletionText,
  pickedCompletion,
  startCompletion,
} from "@codemirror/autocomplete";
import type { EditorState, Extension } from "@codemirror/state";
import { hoverTooltip, keymap } from "@codemirror/view";
import { type Help, helpAt, type Suggestion, suggestAt } from "./advice.ts";
import type { Lexicon } from "./lexicon.ts";
import { REACH, type Spot } from "./spot.ts";

/** The text round a position. In a long file it starts at a top-level key, or is absent if none is near. */
function surroundings({ doc }: EditorState, position: number): { text: string; start: number } | undefined {
  const first = Math.max(0, position - REACH);
  const text = doc.sliceString(first, position + REACH);
  const skipped = first === 0 ? 0 : text.search(/(?<=\n)[^\s#-]/);
  return skipped < 0 || first + skipped > position ? undefined : { text: text.slice(skipped), start: first + skipped };
}

export function helpIn(state: EditorState, position: number, lexicon: Lexicon | undefined): Help | undefined {
  const near = surroundings(state, position);
  const help = near && lexicon && helpAt(lexicon, near.text, position - near.start);
  if (near === undefined || help?.range === undefined) return help;
  return { ...help, range: { from: near.start + help.range.from, to: near.start + help.range.to } };
}

/** A key brings its colon, and the list opens again for what follows it. */
function applying({ name, leadsTo }: Suggestion, { hasColon }: Spot, rest: number): Completion["apply"] {
  return (view, completion, from, to) => {
    const line = view.state.doc.lineAt(from);
    const isAlone = /^[\s-]*$/.test(line.text.slice(0, from - line.from)) && to + rest === line.to;
    const endings = { value: ": ", step: ".", block: isAlone ? `:\n${" ".repeat(from - line.from + 2)}` : ": " };
    const ending = leadsTo === undefined || hasColon ? "" : endings[leadsTo];
    view.dispatch({
      ...insertCompletionText(view.state, name + ending, from, to + rest),
      annotations: pickedCompletion.of(completion),
    });
    if (ending !== "") startCompletion(view);
  };
}

function completionsIn(
  { state, pos, explicit }: CompletionContext,
  lexicon: Lexicon | undefined,
): CompletionResult | null {
  const near = surroundings(state, pos);
  const advice = near && lexicon && suggestAt(lexicon, near.text, pos - near.start);
  if (near === undefined || advice === undefined) return null;
  const [from, to] = [near.start + advice.from, near.start + advice.to];
  const typed = state.sliceDoc(from, pos);
  // Enter must end the line, and not take a completion, after a word that is whole or a number.
  const isWhole = /^[-+]?\d/.test(typed) || advice.suggestions.some(({ name, leadsTo }) => name === typed && !leadsTo);
  const isStarted = typed !== "" || state.sliceDoc(pos - 1, pos) === ".";
  if (!explicit && (isWhole || !isStarted)) return null;
  const options = advice.suggestions.map((suggestion, i) => ({
    label: suggestion.name,
    info: suggestion.about,
    // The library's order is kept among equal matches, as a ladder's words must be.
    sortText: String(i).padStart(6, "0"),
    apply: applying(suggestion, advice.spot, to - pos),
  }));
  // On a word that is already right, the list is asked for to see what else could stand there.
  return {
    from,
    options,
    filter: !(explicit && advice.suggestions.some(({ name }) => name === state.sliceDoc(from, to))),
  };
}

function helpElement({ name, about }: Help): HTMLElement {
  const [dom, title] = [document.createElement("div"), document.createElement("b")];
  dom.className = "editor-hover";
  title.textContent = name;
  dom.append(title, ` ${about}`);
  return dom;
}

export function assistance(lexicon: () => Lexicon | undefined): Extension {
  return [
    autocompletion({ override: [(context) => completionsIn(context, lexicon())], icons: false }),
    // With no list open, Tab moves on to the next control.
    keymap.of([{ key: "Tab", run: acceptCompletion }]),
    hoverTooltip(({ state }, position) => {
      const help = helpIn(state, position, lexicon());
      if (help?.range === undefined) return null;
      return { pos: help.range.from, end: help.range.to, above: true, create: () => ({ dom: helpElement(help) }) };
    }),
  ];
}
