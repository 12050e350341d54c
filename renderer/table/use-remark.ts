import { useEffect } from 'react';
import type { Strings } from '../../shared/i18n/strings';
import { useFleeting } from '../ui/use-fleeting';
import { useTableStore, type News } from './store';
import { describeRemark, speakerName } from './words';

const REMARK_MS = 4000;

function describe(strings: Strings, news: News): string {
  if (news.kind === 'refusal') return strings.refusal[news.code];
  if (news.kind === 'chat')
    return strings.terms.labelled(speakerName(strings, news.line), describeRemark(strings, news.line.remark));
  return news.kind === 'offer' ? strings.offer.fates[news.fate] : strings.table.tookBack;
}

/** A passing line, from the table or from this screen. It goes after a moment, or as soon as the game moves on. */
export function useRemark(strings: Strings, revision: number): [string | undefined, (text: string) => void] {
  const [remark, setRemark] = useFleeting<{ readonly text: string; readonly revision: number | undefined }>(REMARK_MS);
  useEffect(
    () =>
      useTableStore.subscribe(({ news, view, wantsChat }, before) => {
        if (!news || news === before.news) return;
        // An open chat shows these itself.
        if (wantsChat && (news.kind === 'chat' || (news.kind === 'refusal' && news.code === 'too-fast'))) return;
        setRemark({ text: describe(strings, news), revision: view.table?.revision });
      }),
    [strings, setRemark],
  );
  return [remark?.revision === revision ? remark.text : undefined, (text) => setRemark({ text, revision })];
}
