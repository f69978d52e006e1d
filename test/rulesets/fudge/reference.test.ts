import { testExactOdds } from "../../support/odds.ts";

testExactOdds("fudge-", 100_000);
