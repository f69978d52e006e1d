import type { Result, RulesResult } from "../../results/results.ts";
import type { Origin } from "../next/commands.ts";
import { nextSteps } from "../next/index.ts";
import { type Page, type Section, table, text } from "../page.ts";
import { auditPage } from "./audit.ts";
import { balancePage } from "./balance.ts";
import { checkPage } from "./check.ts";
import { sidesOf } from "./common.ts";
import { comparePage } from "./compare.ts";
import { explainPage } from "./explain.ts";
import { fleetsPage } from "./fleets.ts";
import { background } from "./forces.ts";
import { optimizePage } from "./optimize.ts";
import { replayPage } from "./replay.ts";
import { runPage } from "./run.ts";
import { strongPlayAnswer, strongPlaySections } from "./strong-play.ts";
import { sweepPage } from "./sweep.ts";
import { tournamentPage } from "./tournament.ts";

function rulesPage({ title, about, sections, builtIns }: RulesResult): Page {
  const listed = sections.map(({ heading, about: note, columns, rows }) => ({
    heading,
    blocks: [...(note && rows.length > 0 ? [text(note)] : []), ...table(columns, rows)],
  }));
  const source =
    builtIns === undefined
      ? []
      : [{ heading: "The built-in classes and policies in full", blocks: [{ kind: "code" as const, text: builtIns }] }];
  return { title, subtitle: "", answer: about, sections: [...listed, ...source] };
}

function wholePage(result: Result | RulesResult): Page {
  switch (result.kind) {
    case "run":
      return runPage(result);
    case "compare":
    case "weights":
      return comparePage(result);
    case "sweep":
      return sweepPage(result);
    case "balance":
      return balancePage(result);
    case "tournament":
      return tournamentPage(result);
    case "optimize":
      return optimizePage(result);
    case "audit":
      return auditPage(result);
    case "explain":
      return explainPage(result);
    case "fleets":
      return fleetsPage(result);
    case "check":
      return checkPage(result);
    case "replay":
      return replayPage(result);
    case "rules":
      return rulesPage(result);
  }
}

/** A run shows its fleets among its own sections, and a study that buys ships doesn't fight those that were written. */
function backgroundOf(result: Result): Section[] {
  if (result.kind === "run" || result.kind === "replay" || result.kind === "check" || result.kind === "fleets")
    return [];
  if (result.kind === "compare")
    return background(
      result.scenario,
      result.variants.flatMap(({ rule }) => rule?.name ?? []),
    );
  return result.kind === "tournament" && result.of === "classes" ? [] : background(result.scenario);
}

/** `withWarnings` is for a page that is read away from the terminal that showed them. */
export function pageOf(result: Result | RulesResult, withWarnings: boolean, origin: Origin = {}): Page {
  const page = wholePage(result);
  const own = page.sections.filter(({ blocks }) => blocks.length > 0);
  if (result.kind === "rules") return { ...page, sections: own };
  const warnings = withWarnings ? result.warnings : [];
  const first =
    warnings.length === 0 ? [] : [{ heading: "Warnings", blocks: [{ kind: "list" as const, items: warnings }] }];
  const play = result.play === undefined ? [] : strongPlaySections(result, result.play);
  return {
    ...page,
    answer: play.length === 0 ? page.answer : strongPlayAnswer(page.answer, result),
    sides: result.kind === "check" ? undefined : sidesOf(result),
    sections: [...first, ...own, ...play, ...backgroundOf(result)],
    next: nextSteps(result, origin),
  };
}
