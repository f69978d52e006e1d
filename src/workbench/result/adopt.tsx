import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Desk } from "../desk.ts";
import { Problems, problemsIn } from "../shell/problems.tsx";
import type { Findings } from "./findings.ts";

/** A button that writes what a study found into the scenario. */
export function Adopt({ desk, findings }: { desk: Desk; findings: Findings }): JSX.Element {
  const [error, setError] = useState<Error>();
  const button = useRef<HTMLButtonElement>(null);
  const adopt = async (): Promise<void> => {
    const adopted = await desk.engine.call("adopted", desk.work, [findings]);
    // The button goes when the scenario changes, and that change must not be overwritten.
    if (button.current === null) return desk.tell("The scenario changed meanwhile, so that was not written into it.");
    desk.change(adopted);
    desk.tell("That is now in the scenario. Undo takes it back.");
  };
  return (
    <>
      <button ref={button} type="button" class="primary" onClick={() => adopt().catch(setError)}>
        {findings.label}
      </button>
      {error && <Problems desk={desk} problems={problemsIn(error)} />}
    </>
  );
}
