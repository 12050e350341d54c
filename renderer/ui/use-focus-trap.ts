import { createFocusTrap } from 'focus-trap';
import { useLayoutEffect, useRef, type RefObject } from 'react';

/** Keeps the focus inside `element` until told to let go, and then gives it back to whatever had it. */
function trapFocus(element: HTMLElement): () => void {
  const trap = createFocusTrap(element, {
    fallbackFocus: element,
    escapeDeactivates: false,
    allowOutsideClick: true,
    delayInitialFocus: false,
    delayReturnFocus: false,
  }).activate();

  // What a press does may need the focus outside: to copy over plain HTTP, or to put it somewhere better.
  function standAside(): void {
    trap.pause();
    setTimeout(() => trap.unpause());
  }
  element.addEventListener('click', standAside, true);

  return () => {
    const focused = document.activeElement;
    element.removeEventListener('click', standAside, true);
    trap.deactivate({ returnFocus: focused === document.body || element.contains(focused) });
  };
}

export function useFocusTrap(): RefObject<HTMLDivElement | null> {
  const element = useRef<HTMLDivElement>(null);
  // It lets go before the next screen's effects, which may want the focus.
  useLayoutEffect(() => trapFocus(element.current!), []);
  return element;
}
