import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { LiveAnswer } from "../answer/answer-panel.tsx";
import type { Desk } from "../desk.ts";
import { Editor } from "../editor/editor.tsx";
import { Forms } from "../forms/forms.tsx";
import { Problems, problemsIn, Warnings } from "./problems.tsx";

export interface Revealed {
  file: string;
  line: number;
}

interface DesignProps {
  desk: Desk;
  live: LiveAnswer;
  revealed: Revealed | undefined;
}

const LAYOUTS = { forms: "Forms", both: "Both", text: "Text" };
type Layout = keyof typeof LAYOUTS;
const ROOM_FOR_BOTH = "(min-width: 62rem)";

/** The forms and the text, side by side where there is room. */
export function Design({ desk, live, revealed }: DesignProps): JSX.Element {
  const [layout, setLayout] = useState<Layout>(() => (matchMedia(ROOM_FOR_BOTH).matches ? "both" : "forms"));
  // The editor is given a line only along with a layout that shows it, or it could not take the focus.
  const [chosen, choose] = useState<Revealed | { file: string }>({ file: desk.work.main });
  useEffect(() => {
    if (revealed === undefined) return;
    choose(revealed);
    setLayout((was) => (was === "forms" ? "text" : was));
  }, [revealed]);

  const { work, checked } = desk;
  const texts = [...work.files].flatMap(([path, held]) => (typeof held === "string" ? path : []));
  const file = texts.includes(chosen.file) ? chosen.file : work.main;
  // Some mistakes show only in battle, and they too belong at their line.
  const withFaults = useMemo(
    () =>
      checked && live.error ? { ...checked, problems: [...checked.problems, ...problemsIn(live.error)] } : checked,
    [checked, live.error],
  );
  const problems = withFaults?.problems ?? [];
  const { answer } = live;
  const fromBattles = answer?.work === work && !answer.result.partial ? answer.result.warnings : [];
  const warnings = [...new Set([...(checked?.warnings ?? []), ...fromBattles])];
  // The answer sharpens many times a second, and the forms needn't be drawn again for that.
  const forms = useMemo(() => <Forms desk={desk} />, [desk]);
  return (
    <div class={`design showing-${layout}`}>
      <fieldset class="layouts">
        <legend class="for-readers">Show</legend>
        {Object.entries(LAYOUTS).map(([name, label]) => (
          <label key={name}>
            <input type="radio" name="layout" checked={name === layout} onChange={() => setLayout(name as Layout)} />
            {label}
          </label>
        ))}
      </fieldset>
      <section class="forms-pane" aria-label="Forms" hidden={layout === "text"}>
        {forms}
      </section>
      <section class="text-pane" aria-label="Text" hidden={layout === "forms"}>
        <div class="file-name">
          {texts.length === 1 ? (
            file
          ) : (
            <select
              aria-label="File"
              value={file}
              onChange={({ currentTarget }) => choose({ file: currentTarget.value })}
            >
              {texts.map((path) => (
                <option key={path} value={path}>
                  {path}
                </option>
              ))}
            </select>
          )}
        </div>
        <div class="editor-holder">
          <Editor
            key={file}
            desk={{ ...desk, checked: withFaults }}
            file={file}
            revealed={"line" in chosen && chosen.file === file ? chosen : undefined}
          />
        </div>
      </section>
      {problems.length + warnings.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and the keyboard must be able to scroll it.
        <section class="remarks" aria-label="Problems and warnings" tabIndex={0}>
          <Problems desk={desk} problems={problems} />
          <Warnings warnings={warnings} />
        </section>
      )}
    </div>
  );
}
