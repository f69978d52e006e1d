import type { CheckOutcome, CheckResult } from "../results/results.ts";
import { escaped } from "./markup.ts";
import { boundsOf, measuredOf, subjectOf } from "./views/check.ts";

function testCase(check: CheckOutcome): string {
  const open = `    <testcase classname="${escaped(check.scenario)}" name="${escaped(`${subjectOf(check)}: ${boundsOf(check)}`)}"`;
  if (check.verdict === "pass")
    return check.note === undefined
      ? `${open}/>`
      : `${open}>\n      <system-out>${escaped(check.note)}</system-out>\n    </testcase>`;
  const measured = check.n > 0 && `${check.verdict}: measured ${measuredOf(check).text} in ${check.n} battles`;
  const message = escaped([measured, check.note].filter(Boolean).join(". "));
  return `${open}>\n      <failure type="${check.verdict}" message="${message}">${message}</failure>\n    </testcase>`;
}

/** An inconclusive check is a failure here too, as it is in the exit status. */
export function junitText({ checks }: CheckResult): string {
  const totals = (some: readonly CheckOutcome[]): string =>
    `tests="${some.length}" failures="${some.filter(({ verdict }) => verdict !== "pass").length}" errors="0"`;
  const suites = [...new Set(checks.map(({ scenario }) => scenario))].map((name) => {
    const own = checks.filter(({ scenario }) => scenario === name);
    return `  <testsuite name="${escaped(name)}" ${totals(own)}>\n${own.map(testCase).join("\n")}\n  </testsuite>\n`;
  });
  return `<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="broadside" ${totals(checks)}>\n${suites.join("")}</testsuites>\n`;
}
