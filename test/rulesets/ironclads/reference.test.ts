import { testExactOdds } from "../../support/odds.ts";

testExactOdds("ironclads-", 100_000);
