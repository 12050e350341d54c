import { useLayoutEffect, useRef, type FocusEvent, type RefObject } from 'react';

interface FocusKeeper {
  readonly ref: RefObject<HTMLDivElement | null>;
  readonly onFocus: (event: FocusEvent<HTMLElement>) => void;
}

/** Props for a box whose buttons replace one another. When the focused one goes, its namesake or the `heir` takes the focus. */
export function useKeptFocus(heir: string): FocusKeeper {
  const ref = useRef<HTMLDivElement>(null);
  const last = useRef<HTMLElement>(undefined);
  useLayoutEffect(() => {
    const gone = last.current;
    if (!ref.current || !gone || gone.isConnected) return;
    last.current = undefined;
    if (document.activeElement !== document.body) return;
    const buttons = [...ref.current.querySelectorAll('button')];
    const namesake = buttons.find(({ textContent }) => textContent === gone.textContent);
    (namesake ?? buttons.find((button) => button.matches(heir)) ?? buttons[0])?.focus({ preventScroll: true });
  });
  return { ref, onFocus: ({ target }) => void (last.current = target) };
}
