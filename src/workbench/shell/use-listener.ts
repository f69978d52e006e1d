import { useEffect, useRef } from "preact/hooks";

/** Listens on the window for as long as the component is drawn, always with its latest `listener`. */
export function useListener<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
  capture = false,
): void {
  const latest = useRef(listener);
  latest.current = listener;
  useEffect(() => {
    const listening = new AbortController();
    addEventListener(type, (event) => latest.current(event), { signal: listening.signal, capture });
    return () => listening.abort();
  }, [type, capture]);
}

export function isInTextBox({ target }: Event): boolean {
  return (
    target instanceof HTMLElement &&
    (target.isContentEditable || target.matches("textarea, input:not([type=checkbox], [type=radio], [type=range])"))
  );
}
