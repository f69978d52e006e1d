import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Work } from "../../library/work.ts";
import { STYLE } from "../../report/html/style.ts";
import type { Reportable } from "../../report/render.ts";
import type { Engine } from "../engine/engine.ts";
import type { View } from "./calls.ts";
import { CSV_LOCALE } from "./csv-locale.ts";

/** What a result says. It is empty while that is being drawn. */
export function useView(engine: Engine, result: Reportable, work: Work | undefined): { view?: View; error?: Error } {
  const [viewed, setViewed] = useState<{ of?: Reportable; view?: View; error?: Error }>({});
  useEffect(() => {
    const stopping = new AbortController();
    const { signal } = stopping;
    engine.call("view", work, [result, CSV_LOCALE], { signal }).then(
      (view) => signal.aborted || setViewed({ of: result, view }),
      (error) => signal.aborted || setViewed({ of: result, error }),
    );
    return () => stopping.abort();
  }, [engine, result, work]);
  return viewed.of === result ? viewed : {};
}

/** A report's own HTML, in which users' text is already escaped. A shadow root keeps its styles and ids to itself. */
export function ReportBody({ html }: { html: string }): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = holder.current as HTMLDivElement;
    (element.shadowRoot ?? element.attachShadow({ mode: "open" })).innerHTML = `<style>${STYLE}</style>${html}`;
  }, [html]);
  return <div ref={holder} class="report-body" />;
}
