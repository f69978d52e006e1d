import type { JSX } from "preact";
import type { Work } from "../../library/work.ts";
import { Player } from "../../player/player.tsx";
import type { Reportable } from "../../report/render.ts";
import type { Engine } from "../engine/engine.ts";
import { Problems, problemsIn } from "../shell/problems.tsx";
import { Exports } from "./exports.tsx";
import { ReportBody, useView } from "./report-body.tsx";

const MAIN = "scenario.yaml";

interface SavedResultProps {
  engine: Engine;
  saved: Reportable;
  onWork(work: Work): void;
  onClose(): void;
}

/** A result that was opened from a file. */
export function SavedResult({ engine, saved, onWork, onClose }: SavedResultProps): JSX.Element {
  const { view, error } = useView(engine, saved, undefined);
  const text = view?.scenario;
  return (
    <main class="screen saved result">
      <Exports engine={engine} result={saved} work={undefined}>
        <button type="button" onClick={onClose}>
          Close this result
        </button>
        {text !== undefined && (
          <button type="button" onClick={() => onWork({ main: MAIN, files: new Map([[MAIN, text]]) })}>
            Edit its scenario
          </button>
        )}
      </Exports>
      {error && <Problems problems={problemsIn(error)} />}
      {saved.kind === "replay" ? <Player replay={saved} /> : view && <ReportBody html={view.html} />}
    </main>
  );
}
