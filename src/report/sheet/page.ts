// The sheet as a page, whose rosters are outlines with boxes in text.
import type { Briefing, OutlineItem, RosterEntry, Tracker } from "../../results/briefing.ts";
import { type Block, type Page, type Section, table } from "../page.ts";
import { listed, numberOf, oneLine } from "../text.ts";
import { setUpBlocks } from "./set-up.ts";

const BOXES_IN_GROUP = 5;

export function outline(items: OutlineItem[]): Block[] {
  return items.length === 0 ? [] : [{ kind: "outline", items }];
}

/** The sizes of the groups in which so many boxes are easy to count. */
export function groupsOf(boxes: number): number[] {
  return Array.from({ length: Math.ceil(boxes / BOXES_IN_GROUP) }, (_, i) =>
    Math.min(BOXES_IN_GROUP, boxes - i * BOXES_IN_GROUP),
  );
}

const boxesText = (boxes: number): string =>
  groupsOf(boxes)
    .map((size) => "☐".repeat(size))
    .join(" ");

function trackerItem({ label, ...tracker }: Tracker): OutlineItem {
  if ("boxes" in tracker) return { label: `${label} ${tracker.boxes}`, text: boxesText(tracker.boxes) };
  return {
    label,
    text:
      "levels" in tracker ? tracker.levels.map((level) => `☐\u00a0${level}`).join(" ") : `${tracker.start}, then ……`,
  };
}

function entryItems({ facts, trackers, parts }: RosterEntry): OutlineItem[] {
  return [
    ...(facts.length === 0 ? [] : [{ text: facts.map((fact) => fact.join(" ")).join(" · ") }]),
    ...trackers.map(trackerItem),
    ...parts.map(({ heading, members }) => ({
      label: heading,
      text: "",
      items: members.map(({ count, text }) => ({ text: `${boxesText(count)} ${text}` })),
    })),
  ];
}

export function openingSections(briefing: Briefing): { victory: Section; setUp: Section } {
  return {
    victory: { heading: "How to win", blocks: outline(briefing.victory) },
    setUp: { heading: "Set-up", blocks: [...setUpBlocks(briefing), ...outline(briefing.setUp)] },
  };
}

export function ruleSections({ rules, tables, glossary }: Briefing): Section[] {
  return [
    ...rules.map(({ heading, items }) => ({ heading, blocks: outline(items) })),
    ...tables.map(({ name, columns, rows }) => ({ heading: `Table: ${name}`, blocks: table(columns, rows) })),
    ...(glossary.length === 0 ? [] : [{ heading: "Words in these rules", blocks: outline(glossary) }]),
  ];
}

export function sheetPage(briefing: Briefing): Page {
  const { scenario, subtitle, rosters } = briefing;
  const forces = scenario.sides.map(({ name, ships }) => `${name} (${numberOf(ships.length, "ship")})`);
  const fleets = rosters.map(({ side, ships }) => ({
    heading: `Roster: ${side.name} (${side.kind})`,
    blocks: outline([
      ...entryItems(side),
      ...ships.map((ship) => ({ label: ship.name, text: ship.kind, items: entryItems(ship) })),
    ]),
  }));
  const sections = [...Object.values(openingSections(briefing)), ...fleets, ...ruleSections(briefing)];
  const summary = `${listed(forces, "against")}, for at most ${numberOf(scenario.maxTurns, "turn")}.`;
  return {
    title: scenario.name,
    subtitle,
    answer: scenario.about === undefined ? summary : `${oneLine(scenario.about)} ${summary}`,
    sides: [scenario.sides[0].name, scenario.sides[1].name],
    sections: sections.filter(({ blocks }) => blocks.length > 0),
  };
}
