import { useEffect, useEffectEvent } from 'react';

export function isInField({ target }: Event): boolean {
  return (
    target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement || target instanceof HTMLSelectElement
  );
}

/** Shortcuts by `KeyboardEvent.key`, or as `Ctrl+z` and `Ctrl+Shift+z`, where ⌘ will do. Inside a field only Escape counts. */
export function useKeys(handlers: Readonly<Record<string, () => void>>): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const handler =
      handlers[
        event.ctrlKey || event.metaKey ? `Ctrl+${event.shiftKey ? 'Shift+' : ''}${event.key.toLowerCase()}` : event.key
      ];
    const isTyping = isInField(event) && event.key !== 'Escape';
    if (!handler || isTyping || event.isComposing || event.altKey) return;
    event.preventDefault();
    handler();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    window.addEventListener('keydown', listener);
    return () => window.removeEventListener('keydown', listener);
  }, []);
}
