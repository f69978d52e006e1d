import { testDistributions } from "./distributions.ts";

testDistributions("never", 10_000);
