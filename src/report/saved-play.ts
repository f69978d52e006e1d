import type { AuditResult } from "../results/results.ts";
import { printable } from "./text.ts";
import { toYaml } from "./yaml.ts";

type Tree = Map<string, Tree | string>;

/** A file that puts an audit's strong play into the scenario that it is included after. */
export function playFileText({ strong, scenario }: AuditResult): string {
  const tree: Tree = new Map();
  for (const [path, policy] of Object.entries(strong.seats)) {
    const steps = path.split(".");
    const last = steps.pop() as string;
    const holder = steps.reduce(
      (node, step) => (node.has(step) ? node : node.set(step, new Map())).get(step) as Tree,
      tree,
    );
    holder.set(last, policy);
  }
  return [
    `# Strong play for ${printable(scenario.name)}, as "broadside audit" found it.`,
    "# To use it, include it after the scenario:  include: [scenario.yaml, this-file.yaml]",
    toYaml(new Map<string, unknown>([["policies", strong.policies], ...tree])),
  ].join("\n");
}
