import { test } from "vitest";
import { expectSameAsInFull, TRAPS } from "./switched-rules.ts";

test.each(Object.entries(TRAPS))("a battle is fought without a rule that never fired, if %s", (_, scenario) =>
  expectSameAsInFull(scenario, { battles: 10 }),
);
