import type { ReactNode } from 'react';
import { STUDY_STRINGS } from '../../../shared/i18n/study/languages';
import { dismissExport, useExports } from '../../services/exporting';
import { askLibrary } from '../../services/library';
import { inBackground } from '../../services/trouble';
import { Button } from '../../ui/Button';
import { Notice } from '../../ui/Notice';
import { useStrings } from '../../ui/settings';

export function ExportsUnderWay(): ReactNode {
  const { exportFor: text, library, common } = useStrings(STUDY_STRINGS);
  const { byTicket } = useExports();
  return Object.entries(byTicket).map(([ticket, { done, total, state }]) =>
    state === 'stopped' ? (
      <Notice key={ticket} actions={<Button onClick={() => dismissExport(ticket)}>{common.close}</Button>}>
        {text.stopped}
      </Notice>
    ) : (
      <section key={ticket} className="card export-progress" aria-label={text.saving(library.count(total))}>
        <strong>{text.saving(library.count(total))}</strong>
        <progress value={done} max={total} aria-label={text.saving(library.count(total))} />
        <Button onClick={() => inBackground(askLibrary('cancelExport', ticket))}>{common.cancel}</Button>
      </section>
    ),
  );
}
