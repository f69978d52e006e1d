import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Desk } from "../desk.ts";
import { Problems, problemsIn } from "../shell/problems.tsx";
import type { Findings } from "./findings.ts";

/** A button that writes what a study found into the scenario. */
export function Adopt({ desk, findings }: { desk: Desk; findings: Findings }): JSX.Element {
  const [error, setError] = useState<Error>();
  const adopt = async (): Promise<void> => {
    desk.change(await desk.engine.call("adopted", desk.work, [findings]));
    desk.tell("That is now in the scenario. Undo takes it back.");
  };
  return (
    <>
      <button type="button" class="primary" onClick={() => adopt().catch(setError)}>
        {findings.label}
      </button>
      {error && <Problems desk={desk} problems={problemsIn(error)} />}
    </>
  );
}
