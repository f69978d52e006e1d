import { testExactOdds } from "../../support/odds.ts";

testExactOdds("ship-turn-", 50_000);
