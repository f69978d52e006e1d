import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const CONTROLS = ":is(input, select, textarea, button):enabled, summary";

export interface Focus {
  /** Call before a change. If that takes the focused control away, the focus goes to the nearest one that is left. */
  hold(): void;
  /** Focuses the control with this `data-focus`, after the next drawing. */
  moveTo(key: string): void;
}

export function useFocus(root: RefObject<HTMLElement | null>): Focus {
  const state = useRef<{ around: HTMLElement[]; wanted?: string }>({ around: [] }).current;
  useLayoutEffect(() => {
    const { around, wanted } = state;
    const target = wanted && root.current?.querySelector<HTMLElement>(`[data-focus="${CSS.escape(wanted)}"]`);
    const isLost = around[0] && (!around[0].isConnected || around[0].matches(":disabled"));
    if (target) {
      target.focus();
      if (target instanceof HTMLInputElement) target.select();
    } else if (isLost && [document.body, around[0]].includes(document.activeElement as HTMLElement)) {
      const nearest = around.find((element) => element.isConnected && element.querySelector(CONTROLS));
      nearest?.querySelector<HTMLElement>(CONTROLS)?.focus();
    }
    Object.assign(state, { around: [], wanted: undefined });
  });
  return {
    hold() {
      state.around = [];
      for (let at = document.activeElement; at && root.current?.contains(at); at = at.parentElement)
        state.around.push(at as HTMLElement);
    },
    moveTo(key) {
      state.wanted = key;
    },
  };
}
