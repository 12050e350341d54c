import type { ReactNode } from 'react';
import { Invitation } from '../parts/Invitation';
import { useOrganiser } from '../screens/console/Organiser';
import { useOwner } from '../services/owner';
import { TABLE_EXTRAS } from './table-extras';
import { SilentHost, SoughtGame } from './Troubles';
import { VisitScreens } from './VisitScreens';

/** The visit's screens, with what only the owner's window has to add to them. */
export function OwnerVisit(): ReactNode {
  const { session, console: club } = useOwner().state;
  const organiser = useOrganiser(club);
  if (!session) return null;
  return (
    <VisitScreens
      organiser={organiser}
      invitation={<Invitation entrances={session.entrances} code={session.code} />}
      notices={session.joinedAddress ? <SilentHost /> : <SoughtGame />}
      extras={TABLE_EXTRAS}
    />
  );
}
