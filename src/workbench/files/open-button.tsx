import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { type Receiver, readAll } from "./use-intake.ts";

export function OpenButton({ onFiles }: Pick<Receiver, "onFiles">): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const onChange = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    onFiles(readAll([...(currentTarget.files ?? [])]));
    // So that the same file can be chosen again.
    currentTarget.value = "";
  };
  return (
    <>
      <button type="button" onClick={() => input.current?.click()}>
        Open…
      </button>
      <input ref={input} type="file" multiple hidden onChange={onChange} />
    </>
  );
}
