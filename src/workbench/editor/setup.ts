// How CodeMirror looks and types. It has no history of its own, since Undo is the page's.
import { defaultKeymap } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { bracketMatching, HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, nextDiagnostic } from "@codemirror/lint";
import { type Extension, Prec } from "@codemirror/state";
import {
  type Command,
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";

export function isYaml(file: string): boolean {
  return !/\.(csv|tsv|txt)$/i.test(file);
}

const COLOURS = HighlightStyle.define([
  { tag: tags.definition(tags.propertyName), class: "editor-key" },
  { tag: tags.comment, class: "editor-comment" },
  { tag: [tags.string, tags.labelName], class: "editor-quoted" },
  { tag: [tags.punctuation, tags.separator, tags.bracket], class: "editor-punctuation" },
]);

/** A new line starts under the key before it, or two further in if that key has no value yet. */
const newLine: Command = (view) => {
  const { state } = view;
  const { from } = state.selection.main;
  const before = state.sliceDoc(state.doc.lineAt(from).from, from);
  const isMap = /^[\s-]*[^\s{["'#][^#]*:(\s|$)/.test(before);
  const indent = (isMap ? /^\s*(?:- +)*/ : /^\s*/).exec(before)?.[0].length ?? 0;
  const text = `\n${" ".repeat(indent + (isMap && /:\s*$/.test(before) ? 2 : 0))}`;
  view.dispatch(state.replaceSelection(text), { scrollIntoView: true, userEvent: "input" });
  return true;
};

export const PLAIN_TEXT: Extension = [
  lineNumbers(),
  lintGutter(),
  highlightActiveLine(),
  highlightActiveLineGutter(),
  keymap.of([...defaultKeymap, { key: "F8", run: nextDiagnostic }]),
];

export const YAML: Extension = [
  yaml(),
  syntaxHighlighting(COLOURS),
  bracketMatching(),
  EditorView.lineWrapping,
  Prec.high(keymap.of([{ key: "Enter", run: newLine }])),
];
