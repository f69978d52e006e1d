import { testExactOdds } from "../../support/odds.ts";

testExactOdds("ironclads-", 50_000);
