import { testExactOdds } from "../../support/odds.ts";

testExactOdds("line-of-battle-", 30_000);
