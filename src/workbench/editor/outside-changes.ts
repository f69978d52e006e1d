// Brings the editor into step with a change that was made elsewhere, such as in a form or by Undo.
import { Annotation, type Extension, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";

export const fromOutside: ReturnType<typeof Annotation.define<boolean>> = Annotation.define<boolean>();

/** The one stretch of `before` that must be replaced to give `after`. */
export function smallestChange(before: string, after: string): { from: number; to: number; insert: string } {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (tail < shorter - head && before[before.length - 1 - tail] === after[after.length - 1 - tail]) tail++;
  return { from: head, to: before.length - tail, insert: after.slice(head, after.length - tail) };
}

/** More than this is another file, and not a change to point out. */
const MOST_MARKED_LINES = 60;
let marksMade = 0;

/** The style sheet fades these. Two names take turns, since an animation starts again only if its name changes. */
export const changedLines: Extension = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, transaction) {
    if (!transaction.docChanged) return marks;
    if (!transaction.annotation(fromOutside)) return Decoration.none;
    const { doc } = transaction.state;
    const mark = Decoration.line({ class: `editor-changed editor-changed-${marksMade++ % 2}` });
    const starts: number[] = [];
    transaction.changes.iterChangedRanges((_from, _to, from, to) => {
      const [first, last] = [doc.lineAt(from).number, doc.lineAt(Math.max(from, to - 1)).number];
      for (let line = first; line <= last && last - first < MOST_MARKED_LINES; line++) starts.push(doc.line(line).from);
    });
    return Decoration.set(starts.map((start) => mark.range(start)));
  },
  provide: (field) => EditorView.decorations.from(field),
});

export function bringIntoStep(view: EditorView, text: string): void {
  const shown = view.state.doc.toString();
  if (shown !== text) view.dispatch({ changes: smallestChange(shown, text), annotations: fromOutside.of(true) });
}
