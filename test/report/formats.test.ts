import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { check, compare, replay, report, run } from "../../dist/index.js";
import { points, rate } from "../../src/report/figures.ts";
import { wilson } from "../../src/stats/estimates.ts";
import { AWKWARD } from "./awkward.ts";

test.each([
  [512_345, 1e6, "51.2% ±0.1"],
  [51, 100, "51% ±10"],
  [0, 1e5, "< 0.004%"],
  [1e5, 1e5, "> 99.996%"],
  [1, 1e6, "0.0001% (0.0000 to 0.0006)"],
  [0, 0, "n/a"],
])("%i of %i reads as %s", (count, n, text) => expect(rate({ ...wilson(count, n, 0.95), count, n }).text).toBe(text));

test("a change keeps its sign, unless it rounds to nothing", () => {
  expect([-0.0489, 0.00001].map((value) => points({ value, low: value - 0.001, high: value + 0.001 }).text)).toEqual([
    "−4.9 ±0.1",
    "0.0 ±0.1",
  ]);
});

test("a comparison is told in plain words", async () => {
  const text = await report(
    await compare("test/reference/fudge-house-rules.yaml", { variants: ["fires"], battles: 5000 }),
  );
  expect(text).toMatch(/fires: Red wins [45]\.\d points less often \(±0\.\d\)/);
});

test("a battle that is mostly drawn is told as that", async () => {
  expect(await report(await run("chase", { battles: 500, set: { maxTurns: 1 } }))).toContain("Most battles are drawn");
});

test("names stay text in every format", async () => {
  const results = [await run(AWKWARD, { battles: 50 }), await replay(AWKWARD), await check(AWKWARD, { battles: 50 })];
  for (const result of results) {
    for (const format of ["table", "json", "csv", "md", "html", ...(result.kind === "check" ? ["junit"] : [])]) {
      const text = await report(result, { format });
      expect(text, format).not.toContain("\u001b");
      if (["md", "html", "junit"].includes(format)) expect(text, format).not.toContain("<b>");
      if (format === "csv")
        expect(
          parse(text)
            .flat()
            .filter((cell) => /^[=+@]/.test(cell)),
        ).toEqual([]);
    }
  }
  expect(await report(results[0], { format: "md" })).toContain("| a\\|b |");
});

test("German CSV has a byte-order mark, semicolons, and bare negative numbers with commas", async () => {
  const result = await run("sloop-and-galleon", { battles: 1000 });
  const text = await report(result, { format: "csv", csvLocale: "de" });
  const losing = Object.keys(result.metrics).find((name) => result.metrics[name].value < 0);
  expect(text.split("\n")[0]).toBe("\ufeffscenario;variant;metric;side;ship;value;low;high;n");
  expect(text).toContain(`;${losing};${losing.slice(5)};;${String(result.metrics[losing].value).replace(".", ",")};`);
});

test("a histogram's counts add up to the battles", async () => {
  const rows = parse(await report(await run("chase", { battles: 300 }), { format: "csv", histograms: true }), {
    columns: true,
  });
  expect(rows.filter(({ metric }) => metric === "turns").reduce((sum, { count }) => sum + Number(count), 0)).toBe(300);
});
