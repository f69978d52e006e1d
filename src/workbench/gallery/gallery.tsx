import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Work } from "../../library/work.ts";
import { AnswerPanel } from "../answer/answer-panel.tsx";
import { useAnswer } from "../answer/use-answer.ts";
import type { Engine } from "../engine/engine.ts";
import { useCall } from "../engine/use-call.ts";
import type { Draft, Drafts } from "../state/drafts.ts";
import type { Exhibit, Shelf } from "./calls.ts";
import { DraftList } from "./draft-list.tsx";

const FEATURED = "galleon-at-bay";
const AS_WRITTEN = {};

interface GalleryProps {
  engine: Engine;
  drafts: Drafts;
  onWork(work: Promise<Work>): void;
  onDraft(draft: Draft): void;
}

function Featured({ engine, onWork }: GalleryProps): JSX.Element {
  const { value: work } = useCall(engine, "copyOfBundled", undefined, [FEATURED]);
  const live = useAnswer(engine, work, AS_WRITTEN);
  const { name = "", about } = live.answer?.result.scenario ?? {};
  return (
    <div class="featured">
      <p>
        <b>{name}</b> <span class="note">{about}</span>
      </p>
      <AnswerPanel
        live={live}
        isFresh={live.answer !== undefined}
        controls={
          <button type="button" class="primary" onClick={() => work && onWork(Promise.resolve(work))}>
            Open it, and change something
          </button>
        }
      />
    </div>
  );
}

function matching({ exhibits, title }: Shelf, search: string): Exhibit[] {
  const words = search.toLowerCase().split(/\s+/);
  return exhibits.filter((exhibit) =>
    words.every((word) => `${title} ${Object.values(exhibit)}`.toLowerCase().includes(word)),
  );
}

export function Gallery(props: GalleryProps): JSX.Element {
  const { engine, drafts, onWork, onDraft } = props;
  const { value: shelves = [] } = useCall(engine, "gallery", undefined, []);
  const [search, setSearch] = useState("");
  const shown = shelves
    .map((shelf) => ({ ...shelf, exhibits: matching(shelf, search) }))
    .filter(({ exhibits }) => exhibits.length > 0);
  return (
    <main class="gallery">
      <h1>Who wins your naval wargame, and why?</h1>
      <p class="lead">
        Broadside fights a scenario many thousands of times, here in your browser. Pick one to start from, or drop a
        file of your own onto this page.
      </p>
      <DraftList drafts={drafts} onOpen={onDraft} />
      <Featured {...props} />
      <input
        type="search"
        aria-label="Search the gallery"
        placeholder="Search the gallery"
        value={search}
        onInput={({ currentTarget }) => setSearch(currentTarget.value)}
      />
      {shelves.length > 0 && shown.length === 0 && <p role="status">Nothing in the gallery has those words.</p>}
      {shown.map(({ title, about, game, exhibits }) => (
        <section key={title}>
          <h2>{title}</h2>
          <p class="note">{about}</p>
          <div class="exhibits">
            {exhibits.map((exhibit) => (
              <button
                key={exhibit.name}
                type="button"
                onClick={() => onWork(engine.call("copyOfBundled", undefined, [exhibit.name]))}
              >
                <b>{exhibit.title}</b> <span class="note">{exhibit.about}</span>
              </button>
            ))}
            {game && (
              <button type="button" class="new" onClick={() => onWork(engine.call("starter", undefined, [game]))}>
                <b>{game === "blank" ? "A new game" : "A new scenario"}</b>{" "}
                <span class="note">A small one, with notes on what to change.</span>
              </button>
            )}
          </div>
        </section>
      ))}
      <details>
        <summary>Licences</summary>
        <pre>{document.getElementById("licences")?.textContent}</pre>
      </details>
    </main>
  );
}
