import type { ReactNode } from 'react';
import { STUDY_STRINGS } from '../../shared/i18n/study/languages';
import type { ImportReport } from '../../shared/owner/library';
import { changeImporting, useImporting } from '../services/importing';
import { Button } from '../ui/Button';
import { Notice } from '../ui/Notice';
import { useStrings } from '../ui/settings';

export function canRecode({ encoding, added, enriched }: ImportReport): boolean {
  return encoding !== undefined && added + enriched > 0;
}

export function RecodeButton(): ReactNode {
  return (
    <Button onClick={() => changeImporting({ stage: 'recoding' })}>
      {useStrings(STUDY_STRINGS).importing.garbled}
    </Button>
  );
}

/** For the study board, when one game has been opened there. */
export function OpenedNotice(): ReactNode {
  const { importing: text } = useStrings(STUDY_STRINGS);
  const { importing } = useImporting();
  if (importing?.stage !== 'opened' || !importing.report) return null;
  const { report } = importing;
  const outcome = report.added > 0 ? text.opened : report.enriched > 0 ? text.openedEnriched : text.known;
  return <Notice actions={canRecode(report) && <RecodeButton />}>{outcome}</Notice>;
}
