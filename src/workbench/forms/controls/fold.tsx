import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { useForm } from "../form.ts";
import { startsWith } from "../model/layers.ts";
import type { Path } from "../yaml/tree.ts";

interface FoldProps {
  title: string;
  note?: string;
  /** What it holds. It is marked if any of that has a problem. */
  paths?: readonly Path[];
  startsOpen?: boolean;
  children: ComponentChildren;
}

export function Trouble(): JSX.Element {
  return <span class="trouble" role="img" aria-label="has a problem" />;
}

/** What is folded away is not drawn, since a fleet may have hundreds of ships. */
export function Fold({ title, note, paths = [], startsOpen = false, children }: FoldProps): JSX.Element {
  const [isOpen, setOpen] = useState(startsOpen);
  const isTroubled = useForm().problems.some((problem) => paths.some((path) => startsWith(problem.path, path)));
  return (
    <details class="fold" open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        {title} {isTroubled && <Trouble />} {note && <span class="note">{note}</span>}
      </summary>
      {isOpen && children}
    </details>
  );
}
