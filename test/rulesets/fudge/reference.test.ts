import { testExactOdds } from "../../support/odds.ts";

testExactOdds("fudge-");
