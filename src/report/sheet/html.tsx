// The sheet laid out for paper: a map, a card for each ship, and the rules in columns. It has no script.
import type { JSX } from "preact";
import { renderToString } from "preact-render-to-string";
import { SeaView } from "../../player/sea-view.tsx";
import { closeView, fitted, sizeFor } from "../../player/view.ts";
import type { Briefing, Roster, RosterEntry, Tracker } from "../../results/briefing.ts";
import { headerHtml, sectionsHtml } from "../html/body.ts";
import { sideColour } from "../html/colours.ts";
import { documentHtml } from "../html/document.ts";
import { STYLE } from "../html/style.ts";
import type { Block, Section } from "../page.ts";
import { printable } from "../text.ts";
import { groupsOf, openingSections, ruleSections, sheetPage } from "./page.ts";
import { shownSetUp } from "./set-up.ts";
import { SHEET_STYLE } from "./style.ts";

const MAP_PIXELS = 560;
const BLANKS = 6;

const Text = ({ of }: { of: string }): JSX.Element => <bdi>{printable(of)}</bdi>;

function Boxes({ count }: { count: number }): JSX.Element {
  return (
    <span class="boxes" role="img" aria-label={`${count} to tick`}>
      {groupsOf(count).map((size, group) => (
        <span key={group}>
          {Array.from({ length: size }, (_, i) => (
            <i key={i} />
          ))}
        </span>
      ))}
    </span>
  );
}

function Cells({ texts }: { texts: readonly string[] }): JSX.Element {
  return (
    <span class="cells">
      {texts.map((text, i) => (
        <span key={i}>{printable(text)}</span>
      ))}
    </span>
  );
}

function TrackerRow({ tracker }: { tracker: Tracker }): JSX.Element {
  return (
    <>
      <dt>
        <Text of={tracker.label} /> {"boxes" in tracker && <b>{tracker.boxes}</b>}
      </dt>
      <dd>
        {"boxes" in tracker ? (
          <Boxes count={tracker.boxes} />
        ) : (
          <Cells texts={"levels" in tracker ? tracker.levels : [String(tracker.start), ...Array(BLANKS).fill("")]} />
        )}
      </dd>
    </>
  );
}

function Details({ entry: { facts, trackers, parts } }: { entry: RosterEntry }): JSX.Element {
  return (
    <>
      {facts.length > 0 && (
        <p class="facts">
          {facts.map(([label, value]) => (
            <span key={label}>
              <Text of={label} />{" "}
              <b>
                <Text of={value} />
              </b>{" "}
            </span>
          ))}
        </p>
      )}
      {trackers.length > 0 && (
        <dl>
          {trackers.map((tracker) => (
            <TrackerRow key={tracker.label} tracker={tracker} />
          ))}
        </dl>
      )}
      {parts.map(({ heading, members }) => (
        <div key={heading} class="parts">
          <h4>{heading}</h4>
          {members.map(({ count, text }) => (
            <p key={text}>
              <Boxes count={count} /> <Text of={text} />
            </p>
          ))}
        </div>
      ))}
    </>
  );
}

function Fleet({ roster: { side, ships }, sides }: { roster: Roster; sides: readonly string[] }): JSX.Element {
  return (
    <section class="roster" style={`--side:var(--${sideColour(side.name, sides)})`}>
      <h2>
        Roster: <Text of={side.name} /> <small>{side.kind}</small>
      </h2>
      <Details entry={side} />
      <div class="ship-records">
        {ships.map((ship) => (
          <article key={ship.name}>
            <h3>
              <Text of={ship.name} />{" "}
              <small>
                <Text of={ship.kind} />
              </small>
            </h3>
            <Details entry={ship} />
          </article>
        ))}
      </div>
    </section>
  );
}

function mapHtml(briefing: Briefing): string {
  const state = shownSetUp(briefing);
  if (state === undefined) return "";
  const { map, ships, sides } = state;
  const size = sizeFor(map, MAP_PIXELS);
  const marked = map.areas.flatMap(({ x, y, width, height }) => [
    { x, y, heading: 0 },
    { x: x + width, y: y + height, heading: 0 },
  ]);
  const view = closeView(map, [...ships.flatMap(({ place }) => place ?? []), ...marked], size);
  return renderToString(
    <figure class="set-up-map">
      <SeaView {...{ map, ships, sides, view }} width={MAP_PIXELS} label="The set-up, which the table lists" />
      {view.width < fitted(map, size).width && <figcaption>Only this part of the sea is shown.</figcaption>}
    </figure>,
  );
}

export async function sheetHtml(briefing: Briefing): Promise<string> {
  const page = sheetPage(briefing);
  const { sides = [] } = page;
  const html = (sections: Section[]): Promise<string> =>
    sectionsHtml({ ...page, sections: sections.filter(({ blocks }) => blocks.length > 0) });
  const { victory, setUp } = openingSections(briefing);
  // The map stands beside the table of places, and the rest of the set-up goes under both.
  const [beside, below] = [false, true].map((isOutline) =>
    setUp.blocks.filter(({ kind }) => (kind === "outline") === isOutline),
  ) as [Block[], Block[]];
  const parts = [
    headerHtml(page),
    await html([victory]),
    beside.length === 0
      ? await html([setUp])
      : `<div class="set-up">${await html([{ ...setUp, blocks: beside }])}${mapHtml(briefing)}${await html([{ heading: "", blocks: below }])}</div>`,
    ...briefing.rosters.map((roster) => renderToString(<Fleet roster={roster} sides={sides} />)),
    `<div class="rules">${await html(ruleSections(briefing))}</div>`,
  ];
  return documentHtml(`${page.title}: a sheet for the table`, STYLE + SHEET_STYLE, parts.join("\n"));
}
