import { useState, type ReactNode } from 'react';
import { CONSOLE_STRINGS } from '../../../shared/i18n/console/languages';
import { HALL_STRINGS } from '../../../shared/i18n/hall/languages';
import { OWNER_STRINGS } from '../../../shared/i18n/owner/languages';
import { STUDY_STRINGS } from '../../../shared/i18n/study/languages';
import type { ListenFailure } from '../../../shared/owner/api';
import { ListenNotice } from '../../parts/ListenNotice';
import { afterLeaving } from '../../services/leaving';
import { useOwner } from '../../services/owner';
import { Button } from '../../ui/Button';
import { useStrings } from '../../ui/settings';

export function SavedClub(): ReactNode {
  const { saved } = useStrings(STUDY_STRINGS, OWNER_STRINGS);
  const { hosting } = useStrings(CONSOLE_STRINGS).console;
  const { unnamed } = useStrings(HALL_STRINGS).hall;
  const { api, state } = useOwner();
  const [failure, setFailure] = useState<ListenFailure | null>(null);
  if (!state.savedClub) return null;
  const { settings, hasEvent } = state.savedClub;
  const open = (anyPort: boolean): void =>
    afterLeaving(
      () => void api.hostClub({ settings, anyPort }).then((result) => setFailure(result.ok ? null : result.error)),
    );
  return (
    <section className="listing" aria-label={hosting.yours}>
      <h2>{hosting.yours}</h2>
      <ul className="card">
        <li>
          <div className="listing-text">
            <strong>{settings.name || unnamed}</strong>
            {hasEvent && <p className="soft">{hosting.hasEvent}</p>}
          </div>
          <Button primary={hasEvent} onClick={() => open(false)}>
            {hasEvent ? saved.continue : hosting.open}
          </Button>
        </li>
      </ul>
      <ListenNotice failure={failure} onOtherPort={() => open(true)} />
    </section>
  );
}
