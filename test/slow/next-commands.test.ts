// Runs, through a shell, every command that each kind of report suggests.
import { expect, test } from "vitest";
import { CLI, execute, folderWith, QUICK_ENV } from "../support/files.ts";

const SCENARIO = `
ruleset: fudge
houseRules:
  first shot: { modify: gunsRoll, if: self.shots == 0, add: 1 }
sides:
  King's Men: { ships: { Santa Ana: { class: frigate } } }
  -Rebels $HOME: { ships: { Escort: { class: sloop, count: 2 } } }
variants:
  long war: { maxTurns: 50 }
checks:
  - { metric: turns, atMost: 1 }
`;
const KEPT = ["--variant", "long war", "--set", "Santa Ana.crew=Great"];
const SEARCH = ["--budget", "1000"];

/** A later size overrides the printed one, so that no command takes long. */
function smaller(command: string): string {
  const kind = command.split(" ")[1];
  if (kind === "sheet") return command;
  const searches = /^(audit|optimize|explain)$/.test(kind) || command.includes("--play strong");
  return `${command} --threads 1 --battles 20${kind === "check" ? " --max-battles 20" : ""}${searches ? ` ${SEARCH.join(" ")}` : ""}`;
}

/** A command is run only the first time that its kind and its flags come up. The expert is tried with the quickest kind. */
const ran = new Set<string>();
const formOf = (command: string): string =>
  command.includes("--play expert") ? "expert" : [command.split(" ")[1], ...(command.match(/--[\w-]+/g) ?? [])].join();

test.each([
  ["run"],
  ["compare"],
  ["weights", "--side=-Rebels $HOME"],
  ["sweep", "--vary", "Escort.count=1..2"],
  ["balance", "--vary", "Escort.count=1..2"],
  ["tournament", "--policies", "gunner,random"],
  ["fleets", "--side", "King's Men", "--classes", "sloop,brig", "--budget", "80"],
  ["optimize", "--side", "King's Men", ...SEARCH],
  ["audit", ...SEARCH],
  ["explain", ...SEARCH],
  ["check"],
])("what %s suggests runs as it is printed", async (kind, ...flags) => {
  const file = folderWith({ "my battle's.yaml": SCENARIO });
  const shell = { cwd: file(), env: QUICK_ENV };
  const words = [CLI, kind, "my battle's.yaml", ...flags, ...KEPT, "--battles", "200", "--threads", "1"];
  const { stdout, stderr } = await execute("node", words, shell);
  const commands = stdout.split("What to do next")[1]?.match(/(?<=^ {4})broadside .*/gm) ?? [];
  expect(commands.length, stderr).toBeGreaterThan(0);
  for (const command of commands.filter((one) => !ran.has(formOf(one)))) {
    ran.add(formOf(command));
    expect(command).toMatch(
      /--variant 'long war'.*--set 'Santa Ana.crew=Great'|--set 'Santa Ana.crew=Great'.*--variant 'long war'/,
    );
    const done = await execute("bash", ["-c", smaller(command).replace("broadside", `node "${CLI}"`)], shell);
    expect(done.status, `${command}\n${done.stderr}`).toBe(command.startsWith("broadside check") ? 1 : 0);
  }
});
