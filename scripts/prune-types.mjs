// TypeScript declares every file that the entries use. Most declarations are private, and some name libraries that
// are bundled and so not installed. This keeps those that the entries' own declarations lead to.
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { dirname, join, sep } from "node:path";

const FOLDER = join("dist", "types");
const { exports } = JSON.parse(readFileSync("package.json", "utf8"));

const needed = new Set(Object.values(exports).flatMap(({ types }) => (types ? join(types) : [])));
for (const file of needed) {
  for (const [, path] of readFileSync(file, "utf8").matchAll(/(?:from |import[ (])"(\.[^"]*)\.ts"/g))
    needed.add(join(dirname(file), `${path}.d.ts`));
}
for (const name of readdirSync(FOLDER, { recursive: true })) {
  const path = join(FOLDER, name);
  if (![...needed].some((file) => `${file}${sep}`.startsWith(`${path}${sep}`)))
    rmSync(path, { recursive: true, force: true });
}
