import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { packWork, unpackWork, type Work } from "../library/work.ts";
import type { Reportable } from "../report/render.ts";
import { listed } from "../report/text.ts";
import { fingerprint } from "../results/fingerprint.ts";
import { InputError } from "../results/problems.ts";
import { Dialog } from "./dialog.tsx";
import type { Engine } from "./engine/engine.ts";
import { SECONDS_OF_PATIENCE } from "./engine/use-call.ts";
import type { Dropped, Sheet } from "./files/intake.ts";
import { LINK_MARK } from "./files/link-mark.ts";
import { OpenButton } from "./files/open-button.tsx";
import { useIntake } from "./files/use-intake.ts";
import { Gallery } from "./gallery/gallery.tsx";
import { SavedResult } from "./result/saved-result.tsx";
import { Notice } from "./shell/notice.tsx";
import { Problems, problemsIn } from "./shell/problems.tsx";
import { save } from "./shell/toolbar.tsx";
import { type InHand, Workspace } from "./shell/workspace.tsx";
import { type Draft, type Drafts, newId } from "./state/drafts.ts";
import type { Opening } from "./state/use-draft.ts";

interface AppProps {
  engine: Engine;
  drafts: Drafts;
  /** The workbench's own HTML, and the packed work that it holds, if any. */
  page: string;
  packed: string | undefined;
}

const patiently = { patience: SECONDS_OF_PATIENCE };

/** Chooses what is on the screen: the gallery, a scenario, or a saved result. It opens whatever it is handed. */
export function App({ engine, drafts, page, packed }: AppProps): JSX.Element {
  const [opening, setOpening] = useState<Opening & { key: string }>();
  /** What covers the scenario, which goes on beneath it. */
  const [cover, setCover] = useState<"gallery" | Reportable>();
  const [sheets, setSheets] = useState<readonly Sheet[]>([]);
  const [notice, setNotice] = useState<{ message: string }>();
  const [refusal, refuse] = useState<Error>();
  /** What is to be opened in place of changes that the browser could not keep. */
  const [waiting, setWaiting] = useState<Opening>();
  const inHand = useRef<InHand | undefined>(undefined);
  const tell = (message: string): void => setNotice({ message });

  const replaceWith = (next: Opening): void => {
    setWaiting(undefined);
    setOpening({ ...next, key: newId() });
    setCover(undefined);
    setNotice(undefined);
    setSheets([]);
    // Or a reload would go back to the link's scenario.
    if (next.origin === undefined && location.hash !== "")
      history.replaceState(null, "", location.href.replace(/#.*/s, ""));
  };
  const open = (next: Opening): void => (inHand.current?.editing.isUnkept ? setWaiting(next) : replaceWith(next));
  const openDraft = (chosen: Draft): void => {
    // Another tab may have changed it since it was listed.
    const draft = drafts.find(chosen.id) ?? chosen;
    // The one in hand keeps its Undo.
    if (draft.id === inHand.current?.editing.id) setCover(undefined);
    else open({ work: draft.work, draft, origin: draft.origin });
  };
  const showGallery = (): void => {
    inHand.current?.editing.flush();
    setCover("gallery");
  };
  /** A link or a page can be opened again, and the edits that were made to it are then found. */
  const openShared = (work: Work): void => {
    const origin = fingerprint(packWork(work));
    const draft = drafts.list().find((kept) => kept.origin === origin);
    const isEdited = draft !== undefined && packWork(draft.work) !== packWork(work);
    open({ work, origin, draft: draft && (isEdited ? draft : { ...draft, work }) });
    if (isEdited) tell("Your earlier changes to this scenario are back. Undo gives it as it came.");
  };
  const fail = (error: Error): void => {
    refuse(error);
    if (inHand.current === undefined) setCover((was) => was ?? "gallery");
  };
  const onLink = (link: string): void =>
    void engine.call("openLink", undefined, [link], patiently).then(openShared, fail);
  const takeIn = async (dropped: Promise<Dropped[]>): Promise<void> => {
    const desk = cover === undefined ? inHand.current?.desk : undefined;
    const {
      work,
      isSameWork,
      placed,
      sheets: loose,
      unused,
      saved,
    } = await engine.call("intake", desk?.work, [await dropped], patiently);
    if (work === undefined) return setCover(saved);
    if (isSameWork && desk?.work !== inHand.current?.desk.work)
      throw new InputError("The scenario was changed while that was being read. Open it again.");
    if (!isSameWork) open({ work });
    else if (placed.length > 0) desk?.change(work);
    setSheets(loose);
    const left = unused.length > 0 ? ` It doesn't include ${listed(unused, "or")}, so that was left out.` : "";
    if (placed.length > 0) tell(`${isSameWork ? "The scenario now has" : "Opened"} ${listed(placed)}.${left}`);
  };
  const onFiles = (dropped: Promise<Dropped[]>): void => void takeIn(dropped).catch(fail);
  const isHovering = useIntake({ onFiles, onLink });

  useEffect(() => {
    const [latest] = drafts.list();
    const reloaded = drafts.find(history.state?.draft);
    if (reloaded !== undefined && reloaded.origin === undefined) openDraft(reloaded);
    else if (location.hash.startsWith(LINK_MARK)) onLink(location.hash);
    else if (packed !== undefined)
      Promise.resolve()
        .then(() => openShared(unpackWork(packed, "This page")))
        .catch(fail);
    else if (latest !== undefined) openDraft(reloaded ?? latest);
    else setCover("gallery");
  }, []);

  const common = (
    <>
      <b class="brand">Broadside</b>
      {cover !== "gallery" && (
        <button type="button" onClick={showGallery}>
          Gallery
        </button>
      )}
      <OpenButton onFiles={onFiles} />
    </>
  );
  const uncover = (): void => setCover(opening ? undefined : "gallery");
  return (
    <>
      {cover !== undefined && (
        <div class="layer">
          <header class="toolbar">
            {common}
            {cover === "gallery" && opening && (
              <button type="button" onClick={uncover}>
                Back to the scenario
              </button>
            )}
          </header>
          {cover === "gallery" ? (
            <Gallery
              engine={engine}
              drafts={drafts}
              onDraft={openDraft}
              onWork={(work) => work.then((given) => open({ work: given }), fail)}
            />
          ) : (
            <SavedResult engine={engine} saved={cover} onWork={(work) => open({ work })} onClose={uncover} />
          )}
        </div>
      )}
      {opening && (
        <div class="layer" hidden={cover !== undefined}>
          <Workspace
            key={opening.key}
            {...{ engine, drafts, opening, page, sheets, inHand, tell }}
            onSheetDone={() => setSheets(sheets.slice(1))}
          >
            {common}
          </Workspace>
        </div>
      )}
      <Notice notice={notice} onClose={() => setNotice(undefined)} />
      {isHovering && <div class="drop-zone">Drop a scenario, a sheet, a workbook or a saved result</div>}
      {waiting && (
        <Dialog title="Your changes will be lost" onClose={() => setWaiting(undefined)}>
          <p>This browser could not keep the scenario that you have open. Save it before you open another.</p>
          <p class="row closing">
            <button type="button" onClick={() => setWaiting(undefined)}>
              Cancel
            </button>
            <button type="button" onClick={() => replaceWith(waiting)}>
              Open without saving
            </button>
            <button
              type="button"
              class="primary"
              onClick={() => inHand.current && save(inHand.current.desk).then(() => replaceWith(waiting))}
            >
              Save, and then open
            </button>
          </p>
        </Dialog>
      )}
      {refusal && (
        <Dialog title="That could not be opened" onClose={() => refuse(undefined)}>
          <Problems problems={problemsIn(refusal)} />
          <p class="row closing">
            <button type="button" onClick={() => refuse(undefined)}>
              Close
            </button>
          </p>
        </Dialog>
      )}
    </>
  );
}
