import { useEffect } from 'react';
import type { Refusal } from '../../shared/protocol/packets';
import { useTableStore } from '../services/visit';
import { useStrings } from '../ui/settings';
import { useFleeting } from '../ui/use-fleeting';

const SHOWN_MS = 6000;

/** Why the host has just refused a request. A dialog that is open says it, and otherwise the hall. */
export function useRefusal(shownIn: 'hall' | 'dialog'): string | undefined {
  const { refusal } = useStrings();
  const [latest, setLatest] = useFleeting<{ readonly code: Refusal }>(SHOWN_MS);
  useEffect(
    () =>
      useTableStore.subscribe(({ news }, before) => {
        const isOurs = shownIn === 'dialog' || !document.querySelector('[aria-modal]');
        if (isOurs && news !== before.news && news?.kind === 'refusal') setLatest(news);
      }),
    [setLatest, shownIn],
  );
  return latest ? refusal[latest.code] : undefined;
}
