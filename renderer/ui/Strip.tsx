import './strip.css';
import { useLayoutEffect, useRef, type ReactNode } from 'react';

/** Stays across the top of the window. Screens keep clear of it by `--strip`, so it covers nothing of theirs. */
export function Strip({ children }: { readonly children: ReactNode }): ReactNode {
  const strip = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [element, { style }] = [strip.current!, document.documentElement];
    let frame = 0;
    const measure = (): void => style.setProperty('--strip', `${element.offsetHeight}px`);
    // Making room may bring a scroll bar, and an observer must not resize what it observes.
    const observer = new ResizeObserver(() => (frame = requestAnimationFrame(measure)));
    measure();
    observer.observe(element);
    return () => {
      observer.disconnect();
      cancelAnimationFrame(frame);
      style.removeProperty('--strip');
    };
  }, []);
  return (
    <div className="strip" ref={strip}>
      {children}
    </div>
  );
}
