import { test } from "vitest";
import { expectKilledRunToResume } from "../support/killed-run.ts";

test("a run killed at 20 moments and resumed is the same bytes as one run", () => expectKilledRunToResume(20));
