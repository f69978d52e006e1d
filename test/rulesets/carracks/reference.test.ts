import { testExactOdds } from "../../support/odds.ts";

testExactOdds("carracks-", 50_000);
