import type { CheckOutcome, CheckResult } from "../../results/results.ts";
import { grouped } from "../../results/spelling.ts";
import { mean, percentText, plain, rate } from "../figures.ts";
import { type Figure, type Page, table, text } from "../page.ts";
import { listed, plural } from "../text.ts";
import { countCell } from "./common.ts";

const VERDICTS = { pass: "✓ pass", fail: "✗ FAIL", inconclusive: "? inconclusive" };

export function subjectOf({ metric, variant, test }: CheckOutcome): string {
  return `${{ bounds: "", change: "change in ", drift: "drift of " }[test]}${metric}${variant === null ? "" : ` in ${variant}`}`;
}

export function boundsOf({ least, most, isRate }: CheckOutcome): string {
  const [from, to] = [least, most].map((bound) =>
    bound === null ? null : isRate ? percentText(bound) : String(Number(bound.toPrecision(6))).replace(/^-/, "−"),
  );
  return from === null ? `at most ${to}` : to === null ? `at least ${from}` : `${from} to ${to}`;
}

export function measuredOf(check: CheckOutcome): Figure {
  const { isRate, test, metric, value, n } = check;
  const isShare = isRate && test === "bounds" && !metric.startsWith("edge.");
  if (isShare && value !== null) return rate({ ...check, count: Math.round(value * n) });
  return isRate ? plain(check, 100, "%", test !== "bounds") : mean(check, test !== "bounds");
}

export function checkPage({ checks, updated, confidence, seed, battles }: CheckResult): Page {
  const [failed = 0, open = 0] = ["fail", "inconclusive"].map(
    (verdict) => checks.filter((check) => check.verdict === verdict).length,
  );
  const troubles = [
    ...(failed > 0 ? [`${failed} failed`] : []),
    ...(open > 0 ? [`${open} ${plural(open, "was", "were")} inconclusive`] : []),
  ];
  const total = `${checks.length} ${plural(checks.length, "check")}`;
  const verdict =
    checks.length === 0
      ? ""
      : troubles.length === 0
        ? `${checks.length > 1 ? "All " : ""}${total} passed.`
        : `Of ${total}, ${listed(troubles)}.`;
  const rows = checks.map((check) => [
    VERDICTS[check.verdict],
    check.scenario,
    subjectOf(check),
    measuredOf(check),
    boundsOf(check),
    countCell(check.n),
  ]);
  const notes = new Set(checks.flatMap(({ scenario, note }) => (note === undefined ? [] : [`${scenario}: ${note}`])));
  if (checks.some(({ verdict, note }) => verdict === "inconclusive" && note === undefined))
    notes.add("An inconclusive check is too near its bound to call. Raise --max-battles, or widen the bound.");
  return {
    title: "Balance checks",
    subtitle: `seed ${seed} · ${percentText(confidence)} confidence in all the verdicts together`,
    answer: [
      verdict,
      ...(updated.length > 0
        ? [
            `Stored the baseline of ${listed(updated)}, from ${updated.length > 1 ? "up to " : ""}${grouped(battles)} battles.`,
          ]
        : []),
    ]
      .join(" ")
      .trim(),
    sections: [
      {
        heading: "",
        blocks: [
          ...table(["Verdict", "Scenario", "Check", "Measured", "Bounds", "Battles"], rows),
          ...[...notes].map(text),
        ],
      },
    ],
  };
}
