import { useState, type ReactNode } from 'react';
import type { ListenFailure } from '../../shared/owner/api';
import { useConsoleStrings } from '../console/strings';
import { useHallStrings } from '../hall/strings';
import { useAllStrings } from '../library/strings';
import { Button } from '../ui/Button';
import { ListenNotice } from './ListenNotice';
import { useOwner } from './owner';

export function SavedClub(): ReactNode {
  const { saved } = useAllStrings();
  const { hosting } = useConsoleStrings();
  const { unnamed } = useHallStrings();
  const { api, state } = useOwner();
  const [failure, setFailure] = useState<ListenFailure | null>(null);
  if (!state.savedClub) return null;
  const { settings, hasEvent } = state.savedClub;
  const open = (anyPort: boolean): void =>
    void api.hostClub({ settings, anyPort }).then((result) => setFailure(result.ok ? null : result.error));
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
