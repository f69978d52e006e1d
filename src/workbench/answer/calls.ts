import { openSaved } from "../../library/inspect.ts";
import { run } from "../../library/simulate.ts";
import { pageOf } from "../../report/views/index.ts";
import type { RunResult } from "../../results/results.ts";
import type { Progress } from "../../studies/options.ts";
import type { Conditions } from "../conditions.ts";
import type { Answer, CallContext } from "../engine/context.ts";

const CHECKPOINT = "/progress";

const inWords = (result: RunResult): Answer => ({ result, sentence: pageOf(result, false).answer });

/** The scenario's own run. It keeps a checkpoint in memory, and tells what that holds each time that it is saved. */
export function answer({ host, main, signal, tell }: CallContext, conditions: Conditions): Promise<Answer> {
  const own = host();
  const write = own.files.write.bind(own.files);
  let isOver = false;
  own.files.write = (path, text) => {
    write(path, text);
    openSaved(host(), path).then((interim) => isOver || tell({ interim: inWords(interim as RunResult) }));
  };
  const onProgress = (progress: Progress): void => tell({ progress });
  return run(own, main, { ...conditions, signal, onProgress, checkpoint: CHECKPOINT })
    .then(inWords)
    .finally(() => {
      isOver = true;
    });
}
