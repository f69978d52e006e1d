import { describe, test } from "vitest";
import { conformanceChecks } from "../../../src/testing.ts";
import { convoy, mirror } from "./games.ts";
import { GAMES, KINDS } from "./table.ts";

describe.each(KINDS)("on a map of kind %s", (kind) => {
  const checks = conformanceChecks(GAMES[kind], {
    battles: 4,
    scenarios: [convoy(kind)],
    mirror: mirror(kind, { simultaneous: true }),
  });
  for (const { name, run } of checks) test(name, run);
});
