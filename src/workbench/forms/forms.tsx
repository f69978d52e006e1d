import type { JSX } from "preact";
import { useId, useMemo, useRef, useState } from "preact/hooks";
import { mainText, withFile } from "../../library/work.ts";
import type { Position, Problem } from "../../results/problems.ts";
import { findWord } from "../../results/spelling.ts";
import type { Desk } from "../desk.ts";
import { tabKeys } from "../tab-keys.ts";
import { Trouble } from "./controls/fold.tsx";
import { Fleets } from "./fleets.tsx";
import { type Form, FormContext, type PlacedProblem } from "./form.ts";
import { HouseRules } from "./house-rules.tsx";
import { MapForm } from "./map.tsx";
import { Draft } from "./model/draft.ts";
import { leftoverAt, pathOfProblem, removeLeftover } from "./model/leftovers.ts";
import { Pen } from "./model/pen.ts";
import { Policies } from "./policies.tsx";
import { Parameters, ScenarioForm } from "./settings.tsx";
import { useDraft } from "./use-draft.ts";
import { useFocus } from "./use-focus.ts";
import { CannotEdit, lineOf, repeatedAs } from "./yaml/parse.ts";

/** Each with the top-level keys that it edits. */
const TABS = {
  Fleets: ["sides", "classes", "fields"],
  Map: [],
  "House rules": ["houseRules"],
  Policies: ["policies"],
  Parameters: ["rules", "params", "map", "tables", "rolls", "values", "decks", "counters", "zones", "victory"],
  Scenario: ["name", "about", "maxTurns", "battles", "seed", "series"],
};
type Tab = keyof typeof TABS;

/** By their paths, which stay true while the check lags behind the text. */
function placeProblems(checked: Desk["checked"]): PlacedProblem[] {
  return (checked?.problems ?? []).map((problem) => {
    try {
      const path = checked && pathOfProblem(mainText(checked.work), checked.work.main, problem);
      return { message: problem.message, path: path ?? [] };
    } catch (error) {
      if (error instanceof CannotEdit) return { message: problem.message, path: [] };
      throw error;
    }
  });
}

function ShowLine({ desk, file = desk.work.main, line }: { desk: Desk } & Partial<Position>): JSX.Element | null {
  if (line === undefined || typeof desk.work.files.get(file) !== "string") return null;
  return (
    <button type="button" onClick={() => desk.reveal(file, line)}>
      Show line {line}
      {file !== desk.work.main && ` of ${file}`}
    </button>
  );
}

function TabList(props: {
  id: string;
  tabs: Tab[];
  chosen: Tab;
  troubled: Tab[];
  onChoose(tab: Tab): void;
}): JSX.Element {
  const { id, tabs, chosen, troubled, onChoose } = props;
  return (
    <div class="form-tabs" role="tablist" aria-label="Forms" onKeyDown={tabKeys(tabs, chosen, onChoose)}>
      {tabs.map((tab) => (
        <button
          key={tab}
          type="button"
          role="tab"
          aria-selected={tab === chosen}
          aria-controls={id}
          tabIndex={tab === chosen ? 0 : -1}
          onClick={() => onChoose(tab)}
        >
          {tab}
          {troubled.includes(tab) && <Trouble />}
        </button>
      ))}
    </div>
  );
}

export function Forms({ desk }: { desk: Desk }): JSX.Element {
  const { draft, compiled, obstacle } = useDraft(desk);
  const [chosen, choose] = useState<Tab>("Fleets");
  const [refusal, setRefusal] = useState<Problem & { text: string }>();
  const root = useRef<HTMLDivElement>(null);
  const focus = useFocus(root);
  const id = useId();
  const placed = useMemo(() => placeProblems(desk.checked), [desk.checked]);
  // A second edit may come before the first is drawn.
  const latest = useRef(desk.work);
  latest.current = desk.work;

  const change: Form["change"] = (edit, group) => {
    const work = latest.current;
    const text = mainText(work);
    if (draft === undefined || obstacle) return false;
    try {
      const pen = new Pen(text === draft.text ? draft : new Draft(text, draft.game));
      edit(pen);
      setRefusal(undefined);
      if (pen.text === text) return true;
      const anchor = pen.touched.map((path) => repeatedAs(pen.text, path)).find(Boolean);
      if (anchor) desk.tell(`That also changes whatever repeats it with *${anchor}.`);
      focus.hold();
      latest.current = withFile(work, work.main, pen.text);
      desk.change(latest.current, group);
      return true;
    } catch (error) {
      if (!(error instanceof CannotEdit)) throw error;
      // A bundled scenario can't be shown, but the line that includes it can.
      const isShown = error.file === undefined || work.files.has(error.file);
      const place = isShown ? { file: error.file, line: error.line } : { line: lineOf(text, ["include"]) };
      setRefusal({ message: error.message, ...place, text });
      return false;
    }
  };

  const problems = placed.map((one) => (one.path[0] === "example" ? { ...one, path: one.path.slice(1) } : one));
  const tabOf = ({ path }: PlacedProblem): Tab | undefined =>
    (Object.keys(TABS) as Tab[]).find((tab) => findWord(`${path[0]}`, TABS[tab]));
  const hasMap = draft?.game.ship.some(({ name }) => name === "at");
  const tabs = (Object.keys(TABS) as Tab[]).filter((tab) => tab !== "Map" || hasMap);
  const tab = tabs.includes(chosen) ? chosen : "Fleets";
  const isCurrent = desk.checked?.work === desk.work;
  // The shell lists every problem. Those that no form can mend get a button here.
  const leftover = draft && !obstacle && placed.map(({ path }) => leftoverAt(draft.text, path)).find(Boolean);

  return (
    <div class="forms" ref={root}>
      {obstacle && (
        <div class="problem" role="status">
          <p>The forms are waiting until the YAML can be read. {obstacle.message}</p>
          <ShowLine desk={desk} {...obstacle} />
        </div>
      )}
      {draft === undefined && !obstacle && <p class="note">Reading the scenario…</p>}
      {draft && (
        <FormContext.Provider value={{ desk, draft, menus: compiled?.menus, problems, change, focus: focus.moveTo }}>
          <TabList
            id={id}
            tabs={tabs}
            chosen={tab}
            troubled={problems.flatMap((one) => tabOf(one) ?? [])}
            onChoose={choose}
          />
          <div id={id} role="tabpanel" aria-label={tab}>
            <fieldset disabled={obstacle !== undefined}>
              {tab === "Fleets" && <Fleets />}
              {tab === "Map" && <MapForm setUp={compiled?.setUp} />}
              {tab === "House rules" && <HouseRules />}
              {tab === "Policies" && <Policies />}
              {tab === "Parameters" && <Parameters />}
              {tab === "Scenario" && <ScenarioForm />}
            </fieldset>
          </div>
        </FormContext.Provider>
      )}
      <div class="notices" role="alert">
        {refusal?.text === mainText(desk.work) && (
          <div class="warning">
            <p>Nothing was changed. {refusal.message}</p>
            <ShowLine desk={desk} {...refusal} />
            <button type="button" onClick={() => setRefusal(undefined)}>
              Dismiss
            </button>
          </div>
        )}
        {leftover && (
          <div class="warning">
            <p>There is a problem in {leftover.words}, which has no form.</p>
            <button
              type="button"
              disabled={!isCurrent}
              onClick={() => change((pen) => pen.rewrite((text) => removeLeftover(text, leftover.path)))}
            >
              Remove it
            </button>
            <ShowLine desk={desk} line={lineOf(draft.text, leftover.path)} />
          </div>
        )}
      </div>
    </div>
  );
}
