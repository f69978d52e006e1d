import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Size } from "./view.ts";

/** An element's size in pixels, as it changes. Until it is first shown, this is a guess. */
export function useSize<T extends Element>(): [RefObject<T | null>, Size] {
  const element = useRef<T>(null);
  const [size, setSize] = useState({ width: 640, height: 320 });
  useLayoutEffect(() => {
    const measure = (): void => {
      const { clientWidth: width = 0, clientHeight: height = 0 } = element.current ?? {};
      if (width > 0) setSize((last) => (last.width === width && last.height === height ? last : { width, height }));
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element.current as T);
    measure();
    return () => observer.disconnect();
  }, []);
  return [element, size];
}

/** Goes from 0 to 1 each time `subject` changes. It is 1 at once for a reader who asks for less motion. */
export function useProgress(subject: unknown, milliseconds: number): number {
  const isFirst = useRef(true);
  const [, redraw] = useState(0);
  const run = useMemo(() => {
    const isStill = isFirst.current || milliseconds === 0 || matchMedia("(prefers-reduced-motion: reduce)").matches;
    isFirst.current = false;
    return { part: isStill ? 1 : 0 };
  }, [subject]);
  useLayoutEffect(() => {
    if (run.part === 1) return;
    const start = performance.now();
    let frame = requestAnimationFrame(function advance() {
      const time = Math.min(1, (performance.now() - start) / milliseconds);
      run.part = time * time * (3 - 2 * time);
      redraw((count) => count + 1);
      if (time < 1) frame = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(frame);
  }, [run]);
  return run.part;
}
