import { useEffect, useReducer } from 'react';
import type { Time } from '../../shared/timers';

let offsetMs = 0;

/** The owner's window keeps main's time, in which its view's clocks are told. */
export function setPageTime(now: number): void {
  offsetMs = now - performance.now();
}

export const pageTime: Time = {
  now: () => Math.round(performance.now() + offsetMs),
  schedule(delayMs, task) {
    const timer = setTimeout(task, delayMs);
    return () => clearTimeout(timer);
  },
};

/** Swedish writes a date as `2026-12-25`. */
export function today(): string {
  return new Date().toLocaleDateString('sv');
}

/** Draws the component again after so long, for one that shows the time. `undefined` is never. */
export function useRedrawAfter(delayMs: number | undefined): void {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useEffect(() => (delayMs === undefined ? undefined : pageTime.schedule(delayMs, redraw)));
}

/** For work that must not hold up the next frame. A hidden page has no frames to wait for. */
export function afterPaint(act: () => void): void {
  if (document.hidden) act();
  else requestAnimationFrame(() => setTimeout(act));
}
