import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { messageOf } from "../../results/problems.ts";
import { isCurrent } from "../answer/answer-panel.tsx";
import { DeskAnswer } from "../answer/desk-answer.tsx";
import { useAnswer } from "../answer/use-answer.ts";
import { Ask } from "../ask/ask.tsx";
import type { Options, Request } from "../ask/request.ts";
import type { Conditions } from "../conditions.ts";
import type { Desk } from "../desk.ts";
import type { Engine } from "../engine/engine.ts";
import { download, stemOf } from "../files/download.ts";
import type { Sheet } from "../files/intake.ts";
import { ShareDialog } from "../files/share-dialog.tsx";
import { SheetDialog } from "../forms/sheet-dialog.tsx";
import { Play } from "../play/play.tsx";
import { ReportScreen } from "../result/report-screen.tsx";
import type { Drafts } from "../state/drafts.ts";
import { type Editing, type Opening, useDraft } from "../state/use-draft.ts";
import { Watch } from "../watch/watch.tsx";
import { Design, type Revealed } from "./design.tsx";
import { Tabs } from "./tabs.tsx";
import { Toolbar } from "./toolbar.tsx";
import { useChecked } from "./use-checked.ts";

export interface InHand {
  desk: Desk;
  editing: Editing;
}

export interface WorkspaceProps {
  engine: Engine;
  drafts: Drafts;
  opening: Opening;
  /** The workbench's own HTML. */
  page: string;
  /** Sheets that were dropped, and have yet to be given a place. */
  sheets: readonly Sheet[];
  onSheetDone(): void;
  /** Is given these each time that they change. */
  inHand: { current: InHand | undefined };
  tell(message: string): void;
  /** The controls that every screen has. */
  children: ComponentChildren;
}

type Screen = "design" | "report" | "ask" | "watch" | "play";

/** The conditions that were chosen, less a variant that the scenario has lost. */
function usePossible(chosen: Conditions, checked: Desk["checked"]): Conditions {
  const outline = checked?.outline;
  const variant = outline === undefined || outline.variants.includes(chosen.variant ?? "") ? chosen.variant : undefined;
  const play = outline === undefined || outline.policies.includes("expert") ? chosen.play : undefined;
  return useMemo(() => ({ ...(variant && { variant }), ...(play && { play }) }), [variant, play]);
}

/** One scenario, with all that can be done to it. */
export function Workspace({
  engine,
  drafts,
  opening,
  page,
  sheets,
  onSheetDone,
  inHand,
  tell,
  children,
}: WorkspaceProps): JSX.Element {
  const title = useRef(opening.draft?.title ?? opening.work.main);
  const editing = useDraft(drafts, opening, () => title.current);
  const { work, change } = editing;
  const checked = useChecked(engine, work);
  title.current = checked?.outline?.scenario.name ?? title.current;
  useEffect(() => {
    document.title = `${title.current} · Broadside`;
  }, [title.current]);

  const [screen, setScreen] = useState<Screen>("design");
  const [revealed, setRevealed] = useState<Revealed>();
  const [requests, setRequests] = useState<{ ask?: Request; watch?: Request }>({});
  const [isSharing, setSharing] = useState(false);
  const [chosen, setConditions] = useState<Conditions>({});
  const conditions = usePossible(chosen, checked);
  const live = useAnswer(engine, checked?.outline && checked.work, conditions);

  const reveal = (file: string, line: number): void => {
    setScreen("design");
    setRevealed({ file, line });
  };
  // The functions only set state, so they never go out of date.
  const desk = useMemo((): Desk => ({ work, change, checked, engine, tell, reveal }), [work, checked]);
  inHand.current = { desk, editing };

  const saveSheet = (options: Options): Promise<unknown> =>
    engine.call("tableSheet", work, [options]).then(
      (html) => {
        download(`${stemOf(work.main)}-sheet.html`, html);
        tell("The sheet for the table is in your downloads. Open it, and print it.");
      },
      (error) => tell(`There is no sheet. ${messageOf(error)}`),
    );
  const onRequest = (request: Request): void => {
    if (request.kind === "sheet") return void saveSheet(request.options);
    const to = request.kind === "replay" ? "watch" : "ask";
    setRequests((was) => ({ ...was, [to]: request }));
    setScreen(to);
  };
  const run = isCurrent(live, work, conditions) ? live.answer?.result : undefined;
  const shared = { desk, conditions, onRequest };
  const [sheet] = sheets;
  return (
    <>
      <Toolbar
        desk={desk}
        editing={editing}
        title={title.current}
        onShare={() => setSharing(true)}
        onSheet={() => saveSheet({ variant: conditions.variant })}
      >
        {children}
      </Toolbar>
      <main class="workspace">
        {editing.isUnkept && (
          <p class="warning" role="alert">
            This browser can't keep your changes. Save them as a file before you close the page.
          </p>
        )}
        <DeskAnswer
          desk={desk}
          live={live}
          conditions={conditions}
          onConditions={setConditions}
          pin={editing.pin}
          onPin={editing.setPin}
        />
        <Tabs<Screen>
          chosen={screen}
          onChoose={setScreen}
          tabs={{
            design: { label: "Design", content: <Design desk={desk} live={live} revealed={revealed} /> },
            report: {
              label: "Report",
              content: <ReportScreen {...shared} live={live} isShown={screen === "report"} />,
            },
            ask: { label: "Ask", content: <Ask {...shared} pace={live.pace} request={requests.ask} /> },
            watch: {
              label: "Watch",
              content: <Watch {...shared} isShown={screen === "watch"} run={run} request={requests.watch} />,
            },
            play: {
              label: "Play",
              content: (
                <div class="screen">
                  <Play desk={desk} variant={conditions.variant} />
                </div>
              ),
            },
          }}
        />
      </main>
      {isSharing && <ShareDialog desk={desk} page={page} onClose={() => setSharing(false)} />}
      {sheet && <SheetDialog key={sheet} desk={desk} sheet={sheet} onClose={onSheetDone} />}
    </>
  );
}
