import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";

function read(file: string): string | undefined {
  try {
    return readFileSync(file, "utf8").trim();
  } catch {
    // Most systems have no such file, and so no quota.
    return undefined;
  }
}

/** The cores that a container's CPU quota allows. `readFile` gives undefined for a file that isn't there. */
export function quotaCores(readFile: (file: string) => string | undefined = read): number {
  const group = /^0::(.*)$/m.exec(readFile("/proc/self/cgroup") ?? "")?.[1]?.split("/") ?? [""];
  const quotas = [
    ...group.map((_, i) => readFile(`/sys/fs/cgroup${group.slice(0, i + 1).join("/")}/cpu.max`)?.split(" ") ?? []),
    ["quota", "period"].map((name) => readFile(`/sys/fs/cgroup/cpu/cpu.cfs_${name}_us`)),
  ];
  return Math.min(
    ...quotas.map(([quota, period]) => Math.ceil(Number(quota) / Number(period))).filter((cores) => cores > 0),
  );
}

/** The cores that this process may really use, by its affinity and its quota. */
export function usableCores(): number {
  return Math.min(availableParallelism(), quotaCores());
}
