import { useEffect, useState } from 'react';

/** A screen over the table. It has an entry in the browser's history, so that Back closes it and does not leave the game. */
export function useCover<Cover>(): [cover: Cover | null, open: (cover: Cover) => void, close: () => void] {
  const [cover, setCover] = useState<Cover | null>(null);
  useEffect(() => {
    const onBack = (): void => setCover(null);
    window.addEventListener('popstate', onBack);
    return () => window.removeEventListener('popstate', onBack);
  }, []);

  function open(wanted: Cover): void {
    history.pushState(null, '');
    setCover(wanted);
  }

  function close(): void {
    setCover(null);
    history.back();
  }

  return [cover, open, close];
}
