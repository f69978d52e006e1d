import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../dialog.tsx";
import type { Draft, Drafts } from "../state/drafts.ts";

const WHEN: Intl.DateTimeFormatOptions = { dateStyle: "medium", timeStyle: "short" };

/** The work that this browser has kept. */
export function DraftList({ drafts, onOpen }: { drafts: Drafts; onOpen(draft: Draft): void }): JSX.Element | null {
  const [kept, setKept] = useState(() => drafts.list());
  const [doomed, doom] = useState<Draft>();
  if (kept.length === 0) return null;
  const remove = ({ id }: Draft): void => {
    drafts.remove(id);
    setKept(drafts.list());
    doom(undefined);
  };
  return (
    <section class="drafts">
      <h2>Your work</h2>
      <p class="note">It is kept in this browser only, which may clear it. Save what matters as a file.</p>
      <div class="exhibits">
        {kept.map((draft) => (
          <div key={draft.id} class="draft">
            <button type="button" onClick={() => onOpen(draft)}>
              <b>{draft.title}</b>{" "}
              <span class="note">
                {draft.work.main}, changed {new Date(draft.time).toLocaleString(undefined, WHEN)}
              </span>
            </button>
            <button type="button" class="quiet" aria-label={`Delete ${draft.title}`} onClick={() => doom(draft)}>
              Delete
            </button>
          </div>
        ))}
      </div>
      {doomed && (
        <Dialog title={`Delete ${doomed.title}?`} onClose={() => doom(undefined)}>
          <p>This can't be undone. A file that you saved is not touched.</p>
          <p class="row closing">
            <button type="button" onClick={() => doom(undefined)}>
              Keep it
            </button>
            <button type="button" onClick={() => remove(doomed)}>
              Delete it
            </button>
          </p>
        </Dialog>
      )}
    </section>
  );
}
