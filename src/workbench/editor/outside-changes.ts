// Brings the editor into step with a change that was made elsewhere, such as in a form or by Undo.
import { Annotation, type Extension, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";

export const fromOutside: ReturnType<typeof Annotation.define<boolean>> = Annotation.define<boolean>();

interface Change {
  from: number;
  to: number;
  insert: string;
}

/** The one stretch of `before` that must be replaced to give `after`. `before` starts at `start` in the document. */
function differingStretch(before: string, after: string, start: number): Change {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (tail < shorter - head && before[before.length - 1 - tail] === after[after.length - 1 - tail]) tail++;
  return { from: start + head, to: start + before.length - tail, insert: after.slice(head, after.length - tail) };
}

/** Where no line is added or lost, as when a ship is renamed throughout, the lines between the changes are left alone. */
export function smallestChanges(before: string, after: string): Change[] {
  const whole = differingStretch(before, after, 0);
  const [old, lines] = [before.slice(whole.from, whole.to).split("\n"), whole.insert.split("\n")];
  if (old.length !== lines.length) return [whole];
  let start = whole.from;
  return old.flatMap((line, i) => {
    const change = line === lines[i] ? [] : [differingStretch(line, lines[i] as string, start)];
    start += line.length + 1;
    return change;
  });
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
      for (let line = first; line <= last && starts.length <= MOST_MARKED_LINES; line++)
        starts.push(doc.line(line).from);
    });
    return Decoration.set(starts.length > MOST_MARKED_LINES ? [] : starts.map((start) => mark.range(start)));
  },
  provide: (field) => EditorView.decorations.from(field),
});

export function bringIntoStep(view: EditorView, text: string): void {
  const shown = view.state.doc.toString();
  if (shown !== text) view.dispatch({ changes: smallestChanges(shown, text), annotations: fromOutside.of(true) });
}
