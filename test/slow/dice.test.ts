import { testDistributions } from "../dice/distributions.ts";

testDistributions("always", 300_000);
