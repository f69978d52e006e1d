import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Work } from "../library/work.ts";
import type { Desk } from "./desk.ts";
import { Editor } from "./editor/editor.tsx";
import type { Engine } from "./engine/engine.ts";
import { useCall } from "./engine/use-call.ts";
import { Forms } from "./forms/forms.tsx";
import { Play } from "./play/play.tsx";

export function App({ engine, start }: { engine: Engine; start: Work }): JSX.Element {
  const [work, change] = useState(start);
  const { value, work: of } = useCall(engine, "check", work, [], 150);
  const checked = value && of && { ...value, work: of };
  const desk: Desk = { work, change, engine, checked, tell() {}, reveal() {} };
  return (
    <main>
      <Forms desk={desk} />
      <Editor desk={desk} file={work.main} />
      <Play desk={desk} />
    </main>
  );
}
