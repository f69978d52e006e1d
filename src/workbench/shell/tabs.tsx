import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { tabKeys } from "../tab-keys.ts";

interface TabsProps<Name extends string> {
  tabs: Record<Name, { label: string; content: ComponentChildren }>;
  chosen: Name;
  onChoose(name: Name): void;
}

/** A panel is first drawn when it is chosen. It is then only hidden, so that it keeps its state and goes on working. */
export function Tabs<Name extends string>({ tabs, chosen, onChoose }: TabsProps<Name>): JSX.Element {
  const names = Object.keys(tabs) as Name[];
  const seen = useRef(new Set<Name>()).current.add(chosen);
  return (
    <>
      <div class="tabs" role="tablist" aria-label="Screens" onKeyDown={tabKeys(names, chosen, onChoose)}>
        {names.map((name) => (
          <button
            key={name}
            id={`tab-${name}`}
            type="button"
            role="tab"
            aria-selected={name === chosen}
            aria-controls={`panel-${name}`}
            tabIndex={name === chosen ? 0 : -1}
            onClick={() => onChoose(name)}
          >
            {tabs[name].label}
          </button>
        ))}
      </div>
      {names.map((name) => (
        <div
          key={name}
          id={`panel-${name}`}
          class="panel"
          role="tabpanel"
          aria-labelledby={`tab-${name}`}
          hidden={name !== chosen}
        >
          {seen.has(name) && tabs[name].content}
        </div>
      ))}
    </>
  );
}
