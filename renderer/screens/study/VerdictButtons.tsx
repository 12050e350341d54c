import type { ReactNode } from 'react';
import { STUDY_STRINGS } from '../../../shared/i18n/study/languages';
import { verdictOf, VERDICTS, type Verdict } from '../../../shared/records/glyphs';
import { useStrings } from '../../ui/settings';
import { useKeys } from '../../ui/use-keys';
import { useOpenStudy } from './open-study';
import type { Line } from './use-line';

/** Each sets its mark on the move just played, or takes it off again. The keys are PGN's numbers for them. */
export function VerdictButtons({ line: { path, nodes, ply } }: { readonly line: Line }): ReactNode {
  const { study: text } = useStrings(STUDY_STRINGS);
  const { edit } = useOpenStudy();
  const current = verdictOf(nodes[ply - 1]?.glyphs);
  function toggle(verdict: Verdict): void {
    if (ply > 0) edit({ kind: 'verdict', path, verdict: verdict === current ? null : verdict });
  }
  useKeys(Object.fromEntries(VERDICTS.map((verdict, index) => [index + 1, () => toggle(verdict)])));
  return (
    <div className="verdicts" role="group" aria-label={text.markMove}>
      {VERDICTS.map((verdict, index) => (
        <button
          key={verdict}
          type="button"
          aria-label={text.verdicts[verdict]}
          aria-keyshortcuts={String(index + 1)}
          aria-pressed={verdict === current}
          title={`${text.verdicts[verdict]} (${index + 1})`}
          disabled={ply === 0}
          onClick={() => toggle(verdict)}
        >
          {verdict}
        </button>
      ))}
    </div>
  );
}
