import { useEffect, useEffectEvent } from 'react';

/** Shortcuts without modifiers, by `KeyboardEvent.key`. Inside a field only Escape counts. */
export function useKeys(handlers: Readonly<Record<string, () => void>>): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const handler = handlers[event.key];
    const isTyping = event.target instanceof HTMLInputElement && event.key !== 'Escape';
    if (!handler || isTyping || event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    handler();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    window.addEventListener('keydown', listener);
    return () => window.removeEventListener('keydown', listener);
  }, []);
}
