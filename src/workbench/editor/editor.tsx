import { forEachDiagnostic, setDiagnostics } from "@codemirror/lint";
import { EditorState } from "@codemirror/state";
import { EditorView, type ViewUpdate } from "@codemirror/view";
import type { JSX } from "preact";
import { useEffect, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { withFile } from "../../library/work.ts";
import type { Desk } from "../desk.ts";
import { useCall } from "../engine/use-call.ts";
import { assistance, helpIn } from "./assistance.ts";
import { diagnosticsFor } from "./diagnostics.ts";
import type { Lexicon } from "./lexicon.ts";
import { bringIntoStep, changedLines, fromOutside } from "./outside-changes.ts";
import { isYaml, PLAIN_TEXT, YAML } from "./setup.ts";

export interface EditorProps {
  desk: Desk;
  /** The path of one of the work's text files. */
  file: string;
  /** A line to go to. Each new object is a new request. */
  revealed?: { line: number };
}

/** CodeMirror ends every line with a line feed. A file from Windows gets its own endings back. */
const asShown = (text: string): string => text.replace(/\r\n?/g, "\n");
const asKept = (shown: string, kept: string): string =>
  kept.includes("\r\n") ? shown.replaceAll("\n", "\r\n") : shown;

/** While the scenario can't be read, the words of its last sound state are kept. */
function useLexicon({ engine, work, checked }: Desk): Lexicon | undefined {
  const { value } = useCall(engine, "lexicon", checked?.work ?? work, [], 200);
  const best = useRef(value);
  if (value?.isWhole || value?.game !== best.current?.game || !best.current?.isWhole) best.current = value;
  return best.current;
}

/** What is wrong at the cursor's line, or else what the word there means. */
function Explanation({ state, lexicon }: { state: EditorState; lexicon: Lexicon | undefined }): JSX.Element {
  const { head } = state.selection.main;
  const line = state.doc.lineAt(head);
  const faults: JSX.Element[] = [];
  forEachDiagnostic(state, ({ severity, message }, from) => {
    if (from >= line.from && from <= line.to) faults.push(<span class={`editor-${severity}`}>{message}</span>);
  });
  if (faults[0] !== undefined) return faults[0];
  const help = helpIn(state, head, lexicon);
  if (help === undefined)
    return <span>{lexicon && "Ctrl+Space lists what you can write. "}F8 goes to the next problem.</span>;
  return (
    <span>
      <b>{help.name}</b> {help.about}
    </span>
  );
}

export function Editor({ desk, file, revealed }: EditorProps): JSX.Element {
  const text = desk.work.files.get(file) as string;
  const lexicon = useLexicon(desk);
  const latest = useRef({ desk, lexicon });
  latest.current = { desk, lexicon };
  const holder = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const [state, setState] = useState<EditorState>();
  const helpId = useId();

  useLayoutEffect(() => {
    const onUpdate = (update: ViewUpdate): void => {
      if (update.transactions.length > 0) setState(update.state);
      if (!update.transactions.some((one) => one.docChanged && !one.annotation(fromOutside))) return;
      const { work, change } = latest.current.desk;
      change(withFile(work, file, asKept(update.state.doc.toString(), work.files.get(file) as string)), "typing");
    };
    const extensions = [
      isYaml(file) ? [assistance(() => latest.current.lexicon), YAML] : [],
      PLAIN_TEXT,
      changedLines,
      EditorView.contentAttributes.of({ "aria-label": file, "aria-describedby": helpId, tabindex: "0" }),
      EditorView.updateListener.of(onUpdate),
    ];
    const made = new EditorView({
      state: EditorState.create({ doc: text, extensions }),
      parent: holder.current as HTMLElement,
    });
    view.current = made;
    setState(made.state);
    return () => made.destroy();
  }, [file]);

  useLayoutEffect(() => bringIntoStep(view.current as EditorView, asShown(text)), [text]);

  // The marks of an earlier check move with the text, until there is a check of this very text.
  const checked = desk.checked?.work.files.get(file) === text ? desk.checked : undefined;
  useLayoutEffect(() => {
    const editor = view.current as EditorView;
    if (checked) editor.dispatch(setDiagnostics(editor.state, diagnosticsFor(editor.state.doc, file, checked)));
  }, [file, checked?.problems, checked?.warnings]);

  useEffect(() => {
    if (revealed === undefined) return;
    const editor = view.current as EditorView;
    const { doc } = editor.state;
    const line = doc.line(Math.max(1, Math.min(revealed.line, doc.lines)));
    const anchor = line.from + Math.max(0, line.text.search(/\S/));
    editor.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    editor.focus();
  }, [revealed]);

  return (
    <div class="editor">
      <div class="editor-text" ref={holder} />
      <p class="editor-help" id={helpId}>
        {state && <Explanation state={state} lexicon={isYaml(file) ? lexicon : undefined} />}
      </p>
    </div>
  );
}
