import { testExactOdds } from "../../support/odds.ts";

testExactOdds("ship-turn-", 30_000);
