import { existsSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";
import { anchorOf, PAGES, textOf } from "./pages.ts";

const proseOf = (page) => textOf(page).replace(/^\s*```[\s\S]*?```$/gm, "");

/** A repeated heading gets a number, from 1. */
function anchorsOf(page) {
  const anchors = [...proseOf(page).matchAll(/^#+ (.*)$/gm)].map(([, heading]) => anchorOf(heading));
  return anchors.map((anchor, at) => {
    const earlier = anchors.slice(0, at).filter((other) => other === anchor).length;
    return earlier === 0 ? anchor : `${anchor}-${earlier}`;
  });
}

function linksOf(page) {
  return [...proseOf(page).matchAll(/(?<!\\)\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].map(([, path, anchor]) => ({
    file: path === "" ? page : posix.join(posix.dirname(page), path),
    anchor,
  }));
}

test("every link in the docs leads to a file, and to a heading that it has", () => {
  const isBroken = ({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor));
  const broken = PAGES.flatMap((page) =>
    linksOf(page)
      .filter(isBroken)
      .map((link) => ({ page, ...link })),
  );
  expect(broken).toEqual([]);
});

test("the manual's contents list every page", () => {
  const listed = ["README.md", "docs/README.md", ...linksOf("docs/README.md").map(({ file }) => file)];
  expect(PAGES.filter((page) => !listed.includes(page))).toEqual([]);
});
