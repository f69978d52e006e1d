// A Slurm cluster of one node, from the installed programs. Its settings, state and key are all in one folder, and it
// listens only on loopback. It runs as whoever starts it, and leaves any other Slurm on the machine alone.
import { execFile, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { lookup } from "node:dns/promises";
import { once } from "node:events";
import { chmodSync, existsSync, mkdirSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { hostname, userInfo } from "node:os";
import { delimiter, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { promisify } from "node:util";

const SECONDS_TO_WAIT = 90;
const DAEMONS = ["munged", "slurmctld", "slurmd"];

export async function until(what, isSo) {
  for (const started = Date.now(); !(await isSo()); await setTimeout(50))
    if (Date.now() - started > 1000 * SECONDS_TO_WAIT) throw new Error(`Gave up waiting until ${what}.`);
}

async function freePorts(count) {
  const servers = Array.from({ length: count }, () => createServer().listen(0, "127.0.0.1"));
  await Promise.all(servers.map((server) => once(server, "listening")));
  const ports = servers.map((server) => server.address().port);
  await Promise.all(servers.map((server) => once(server.close(), "close")));
  return ports;
}

function settings(folder, [controllerPort, nodePort]) {
  const { username } = userInfo();
  const [host] = hostname().split(".");
  return `ClusterName=broadside
SlurmctldHost=${host}(127.0.0.1)
SlurmctldPort=${controllerPort}
SlurmdPort=${nodePort}
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
SlurmUser=${username}
SlurmdUser=${username}
AuthType=auth/munge
# cred_expire is also how long a requeued task waits, which is two minutes by default.
AuthInfo=socket=${folder}/munge.socket,cred_expire=10
StateSaveLocation=${folder}/state
SlurmdSpoolDir=${folder}/spool
SlurmctldPidFile=${folder}/slurmctld.pid
SlurmdPidFile=${folder}/slurmd.pid
MailProg=/bin/true
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=sched_interval=1,batch_sched_delay=0
SlurmdParameters=config_overrides
KillWait=5
NodeName=node NodeHostname=${host} NodeAddr=127.0.0.1 CPUs=8
PartitionName=all Nodes=node Default=YES State=UP
`;
}

export class Cluster {
  /** For its clients, such as sbatch. */
  env;
  #folder;
  #daemons = [];

  constructor(folder) {
    const inherited = Object.entries(process.env).filter(([name]) => !/^(SLURM|SBATCH|SQUEUE|SCANCEL)_/.test(name));
    const PATH = `${process.env.PATH}${delimiter}/usr/sbin`;
    this.env = { ...Object.fromEntries(inherited), PATH, SLURM_CONF: join(folder, "slurm.conf") };
    this.#folder = folder;
  }

  async start() {
    const folder = this.#folder;
    const isInstalled = (name) => this.env.PATH.split(delimiter).some((place) => existsSync(join(place, name)));
    if (![...DAEMONS, "sbatch"].every(isInstalled)) throw new Error("Install Slurm: apt-get install slurm-wlm munge");
    // The daemons listen at the address of the machine's own name.
    const { address } = await lookup(hostname(), 4);
    if (address !== "127.0.0.1") throw new Error(`"${hostname()}" must mean 127.0.0.1, and here it is ${address}.`);
    chmodSync(folder, 0o755);
    for (const name of ["key", "state", "spool"]) mkdirSync(join(folder, name), { mode: 0o700 });
    writeFileSync(join(folder, "key/munge.key"), randomBytes(128), { mode: 0o600 });
    writeFileSync(this.env.SLURM_CONF, settings(folder, await freePorts(2)));
    const files = {
      socket: "munge.socket",
      "key-file": "key/munge.key",
      "seed-file": "key/seed",
      "pid-file": "munged.pid",
    };
    const paths = Object.entries(files).map(([flag, name]) => `--${flag}=${join(folder, name)}`);
    this.#launch("munged", "--foreground", ...paths);
    await until("munged listens", () => existsSync(join(folder, files.socket)));
    this.#launch("slurmctld", "-D");
    this.#launch("slurmd", "-D", "-N", "node");
    await until("the node is idle", async () => (await this.ask("sinfo", "-h", "-o", "%t").catch(() => "")) === "idle");
  }

  async ask(program, ...words) {
    return (await promisify(execFile)(program, words, { env: this.env })).stdout.trim();
  }

  logs() {
    const files = DAEMONS.map((name) => join(this.#folder, `${name}.log`)).filter(existsSync);
    return files.map((file) => `${file}:\n${readFileSync(file, "utf8")}`).join("\n");
  }

  /** Ends its tasks first, since they would outlive the daemons. */
  async stop() {
    try {
      if (this.#daemons.length < DAEMONS.length) return;
      await this.ask("scancel", "--partition=all");
      await until("the queue is empty", async () => (await this.ask("squeue", "-h")) === "");
    } finally {
      for (const { daemon, exit } of this.#daemons.splice(0).reverse()) {
        daemon.kill("SIGTERM");
        await Promise.race([exit, setTimeout(10_000, undefined, { ref: false })]);
        daemon.kill("SIGKILL");
      }
    }
  }

  #launch(program, ...words) {
    const log = openSync(join(this.#folder, `${program}.log`), "a");
    // In a group of their own, a Ctrl-C does not end them before their tasks.
    const daemon = spawn(program, words, {
      env: this.env,
      cwd: this.#folder,
      stdio: ["ignore", log, log],
      detached: true,
    });
    this.#daemons.push({ daemon, exit: once(daemon, "exit") });
  }
}
