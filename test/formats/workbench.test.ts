// What the workbench stores must open in every later release. Never rewrite the samples: add new ones.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { packedIn, unpackWork } from "../../src/library/work.ts";
import { workInLink } from "../../src/workbench/files/link.ts";
import { Drafts } from "../../src/workbench/state/drafts.ts";

const sample = (name) => readFileSync(`test/formats/samples/${name}`, "utf8");
const files = [
  ["sample.yaml", sample("1-scenario.yaml")],
  ["../ships.xlsx", Uint8Array.of(80, 75, 0, 255)],
];
const work = { main: "sample.yaml", files: new Map(files) };

test("a link and a copy of the page open", () => {
  expect(workInLink(sample("workbench/4-link.txt"))).toEqual(work);
  expect(unpackWork(packedIn(sample("workbench/4-page.html")), "")).toEqual(work);
});

test("a draft in a browser's storage opens, with its pin", () => {
  const items = JSON.parse(sample("workbench/4-storage.json"));
  const store = { length: 1, key: (i) => Object.keys(items)[i], getItem: (key) => items[key] };
  const { draw } = JSON.parse(sample("1-run.json")).metrics;
  expect(new Drafts(() => store).list()).toMatchObject([
    {
      title: "Sample",
      work,
      origin: "0123456789abcdef",
      pin: { work, conditions: { play: "expert" }, metrics: { draw } },
    },
  ]);
});
