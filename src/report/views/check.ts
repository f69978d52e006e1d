import type { CheckOutcome, CheckResult } from "../../results/results.ts";
import { grouped } from "../../results/spelling.ts";
import { mean, percentText, plain, rate } from "../figures.ts";
import { metricWords, metricWordsAndName } from "../metric-words.ts";
import { type Figure, type Page, table, text } from "../page.ts";
import { listed, plural } from "../text.ts";
import { countCell } from "./common.ts";

export const VERDICTS = { pass: "✓ pass", fail: "✗ FAIL", inconclusive: "? inconclusive" };

export function subjectOf({ metric, variant, test }: CheckOutcome): string {
  return `${{ bounds: "", change: "change in ", drift: "drift of " }[test]}${metric}${variant === null ? "" : ` in ${variant}`}`;
}

/** `wordsFor` gives the metric's words, with or without its name. */
export function subjectInWords(check: CheckOutcome, { scenarios }: CheckResult, wordsFor = metricWords): string {
  const scenario = scenarios.find(({ name }) => name === check.scenario);
  const metric = scenario === undefined ? check.metric : wordsFor(check.metric, scenario);
  const what = `${metric}${{ bounds: "", change: ": change", drift: ": drift" }[check.test]}`;
  return check.variant === null ? what : `${what} in ${check.variant}`;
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

/** The worst first, so that a failure is not lost among passes. */
const ORDER = ["fail", "inconclusive", "pass"] as const;

function troubleInWords(check: CheckOutcome, result: CheckResult): string {
  const subject = `In ${check.scenario}, "${subjectInWords(check, result)}"`;
  if (check.n === 0) return `${subject} could not be measured.`;
  const bounds = `${check.least !== null && check.most !== null ? "from " : ""}${boundsOf(check)}`;
  const doubt = check.verdict === "fail" ? `but should be ${bounds}` : `which doesn't settle whether it is ${bounds}`;
  return `${subject} is ${measuredOf(check).text}, ${doubt}.`;
}

export function checkPage(result: CheckResult): Page {
  const { updated, confidence, seed, battles } = result;
  const checks = ORDER.flatMap((wanted) => result.checks.filter(({ verdict }) => verdict === wanted));
  const [worst] = checks;
  const [failed = 0, open = 0] = ["fail", "inconclusive"].map(
    (verdict) => checks.filter((check) => check.verdict === verdict).length,
  );
  const troubles = [
    ...(failed > 0 ? [`${failed} failed`] : []),
    ...(open > 0 ? [`${open} ${plural(open, "was", "were")} inconclusive`] : []),
  ];
  const total = `${checks.length} ${plural(checks.length, "check")}`;
  const verdict =
    worst === undefined
      ? ""
      : worst.verdict === "pass"
        ? `${checks.length > 1 ? "All " : ""}${total} passed.`
        : `Of ${total}, ${listed(troubles)}. ${troubleInWords(worst, result)}`;
  const rows = checks.map((check) => [
    VERDICTS[check.verdict],
    check.scenario,
    subjectInWords(check, result, metricWordsAndName),
    measuredOf(check),
    boundsOf(check),
    countCell(check.n),
  ]);
  const notes = new Set(checks.flatMap(({ scenario, note }) => (note === undefined ? [] : [`${scenario}: ${note}`])));
  return {
    title: "Balance checks",
    subtitle: `seed ${seed} · ${percentText(confidence)} confidence in all the verdicts together`,
    verdict: worst?.verdict,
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
