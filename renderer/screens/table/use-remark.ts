import { useEffect } from 'react';
import type { Strings } from '../../../shared/i18n/strings';
import { useTableStore, type News } from '../../services/visit';
import { useFleeting } from '../../ui/use-fleeting';

const REMARK_MS = 4000;

export function describeNews(strings: Strings, news: Exclude<News, { kind: 'chat' }>): string {
  if (news.kind === 'refusal') return strings.refusal[news.code];
  return news.kind === 'offer' ? strings.offer.fates[news.fate] : strings.table.tookBack;
}

/** A passing line, from the table or from this screen. It goes after a moment, or as soon as the game moves on. */
export function useRemark(strings: Strings, revision: number): [string | undefined, (text: string) => void] {
  const [remark, setRemark] = useFleeting<{ readonly text: string; readonly revision: number | undefined }>(REMARK_MS);
  useEffect(
    () =>
      useTableStore.subscribe(({ news, view, wantsChat }, before) => {
        if (!news || news === before.news || news.kind === 'chat') return;
        // An open chat says this itself.
        if (wantsChat && news.kind === 'refusal' && news.code === 'too-fast') return;
        setRemark({ text: describeNews(strings, news), revision: view.table?.revision });
      }),
    [strings, setRemark],
  );
  return [remark?.revision === revision ? remark.text : undefined, (text) => setRemark({ text, revision })];
}
