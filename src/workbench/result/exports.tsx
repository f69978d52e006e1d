import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Work } from "../../library/work.ts";
import type { Format, Reportable } from "../../report/render.ts";
import type { Engine } from "../engine/engine.ts";
import { download, stemOf } from "../files/download.ts";
import { Problems, problemsIn } from "../shell/problems.tsx";
import { CSV_LOCALE } from "./csv-locale.ts";

const LABELS: Partial<Record<Format, string>> = { html: "Page", csv: "CSV", md: "Markdown", json: "JSON" };

interface ExportsProps {
  engine: Engine;
  result: Reportable;
  /** What it is of, unless it was opened from a file. */
  work: Work | undefined;
  /** Other things to do with it. */
  children?: ComponentChildren;
}

export function Exports({ engine, result, work, children }: ExportsProps): JSX.Element {
  const [state, setState] = useState<{ isBusy?: true; error?: Error }>({});
  const save = (format: Format): void => {
    setState({ isBusy: true });
    engine
      .call("exported", work, [result, format, CSV_LOCALE])
      .then((text) => download(`${work ? `${stemOf(work.main)}-` : ""}${result.kind}.${format}`, text))
      .then(
        () => setState({}),
        (error) => setState({ error }),
      );
  };
  return (
    <>
      <div class="row exports">
        <div class="row grow">{children}</div>
        <span class="note" role="status">
          {state.isBusy ? "Preparing it…" : "Export as"}
        </span>
        {Object.entries(LABELS).map(([format, label]) => (
          <button key={format} type="button" aria-label={`Export as ${label}`} onClick={() => save(format as Format)}>
            {label}
          </button>
        ))}
      </div>
      {state.error && <Problems problems={problemsIn(state.error)} />}
    </>
  );
}
