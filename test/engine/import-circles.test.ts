import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

const importsOf = (file) =>
  [...readFileSync(file, "utf8").matchAll(/(?:from |import\()"(\.[^"]+\.ts)"/g)].map(([, path]) =>
    join(dirname(file), path),
  );

/** Types count too: a reader has to follow those as well. */
function reachableFrom(file) {
  const found = new Set(importsOf(file));
  for (const next of found) for (const further of importsOf(next)) found.add(further);
  return found;
}

// The compilers in expr and wasm are left out, since a grammar that nests is recursive by nature.
test.each(["engine", "run", "node", "results", "studies"])(
  "no file of src/%s imports itself by way of others",
  (folder) => {
    const files = readdirSync(join("src", folder), { recursive: true })
      .filter((file) => file.endsWith(".ts"))
      .map((file) => join("src", folder, file));
    expect(files.length).toBeGreaterThan(3);
    expect(files.filter((file) => reachableFrom(file).has(file))).toEqual([]);
  },
);
