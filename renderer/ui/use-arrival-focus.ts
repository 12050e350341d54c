import { useEffect, useRef, type RefObject } from 'react';

/** For a screen's heading. The button that led here has gone, and a screen reader would be left with nothing to say. */
export function useArrivalFocus(): RefObject<HTMLHeadingElement | null> {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    const focused = document.activeElement;
    const isPlaced = heading.current?.closest('main')?.contains(focused) || focused?.closest('.backdrop');
    if (!isPlaced) heading.current?.focus({ preventScroll: true });
  }, []);
  return heading;
}
