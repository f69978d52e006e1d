import { replayToRead } from "../../library/replay-to-read.ts";
import { type StoppedReplay, storyText } from "../../library/shell.ts";
import { replay } from "../../library/simulate.ts";
import { type Command, PLAY_FLAGS, SIMULATION_FLAGS } from "../flags.ts";
import { host } from "../host.ts";
import { print } from "../output.ts";
import { simulate } from "../simulate.ts";

/** A battle that never ends has far more events than anyone would read. */
const MOST_EVENTS_BEFORE_FAULT = 5000;

export const replayCommand: Command = {
  usage: "replay <scenario>",
  about: "Tell the story of one battle",
  flags: {
    battle: "N Which battle, counting from 0",
    where: "EXPRESSION Find the first battle whose end meets this, within --battles",
    detail: "Give every die, and the policy line behind each choice",
    chances: "Give a table of each side's chance of winning after each turn. --precision says how finely",
    ...PLAY_FLAGS,
    ...SIMULATION_FLAGS,
  },
  examples: [
    ["replay chase --battle 7", "One battle"],
    ["replay chase --battle 7 --detail", "The same, with its dice"],
    ["replay frigate-duel --battle 3 --chances", "When was it won?"],
    [
      'replay sloop-and-galleon --where "winner == Crown and turns < 3" --out quick.html',
      "Find a battle, and watch it",
    ],
  ],
  async act(args) {
    try {
      return await simulate(args, "replay", (options, output) => {
        const scenario = args.required("scenario");
        const asked = {
          ...options,
          battle: args.count("battle"),
          where: args.text("where"),
          chances: args.flag("chances"),
        };
        if (output.has("html")) return replayToRead(host, scenario, asked, "page");
        const isForPrograms = (output.has("json") || output.has("csv")) && !output.has("md");
        return isForPrograms ? replay(host, scenario, asked) : replayToRead(host, scenario, asked, "terminal");
      });
    } catch (error) {
      const { events } = error as StoppedReplay;
      if (events !== undefined) await print(storyText(events.slice(0, MOST_EVENTS_BEFORE_FAULT), { detail: true }));
      throw error;
    }
  },
};
