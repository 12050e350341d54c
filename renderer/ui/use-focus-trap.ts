import { useEffect, useLayoutEffect, useRef, type RefObject } from 'react';
import { create } from 'zustand';
import type * as Trap from './trap-focus';

const useTrap = create<Partial<typeof Trap>>(() => ({}));

/** The library is kept out of the first load, which has no dialog. One that opens sooner works meanwhile by pointer. */
export function loadFocusTrap(): Promise<void> {
  return import('./trap-focus').then(
    ({ trapFocus }) => useTrap.setState({ trapFocus }),
    () => undefined,
  );
}

export function useFocusTrap(): RefObject<HTMLDivElement | null> {
  const element = useRef<HTMLDivElement>(null);
  const trapFocus = useTrap((trap) => trap.trapFocus);
  useEffect(() => void loadFocusTrap(), []);
  // It lets go before the next screen's effects, which may want the focus.
  useLayoutEffect(() => trapFocus?.(element.current!), [trapFocus]);
  return element;
}
