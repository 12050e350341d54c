import { createFocusTrap } from 'focus-trap';

/** Keeps the focus inside `element` until told to let go, and then gives it back to whatever had it. */
export function trapFocus(element: HTMLElement): () => void {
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
