import type { ReactNode } from 'react';
import { Redirect } from 'wouter';
import type { Organiser } from '../parts/organiser';
import type { Additions } from '../screens/table/additions';
import { TableScreen } from '../screens/table/TableScreen';
import { ADDRESS, isWithin } from '../services/addresses';
import { useHas, useService } from '../services/services';
import { useIsInClub, useTableStore } from '../services/visit';
import { MessageScreen } from '../ui/MessageScreen';
import { useAddress } from '../ui/navigation';
import { useStrings } from '../ui/settings';
import { ClubVisit } from './screens';

/** The screens of the visit, which stay on the page while others are showing. */
export function VisitScreens({
  organiser,
  ...additions
}: Additions & { readonly organiser?: Organiser | undefined }): ReactNode {
  const address = useAddress();
  const visit = useService('visit');
  const canOpenClub = useHas('owner');
  const isInClub = useIsInClub();
  const hasTable = useTableStore(({ view }) => view.table !== null);
  const state = visit?.connection.state;
  const isTurnedAway = state === 'ended' || state === 'at-door';
  if (isInClub && !isTurnedAway)
    return <ClubVisit organiser={organiser} invitation={additions.invitation} extras={additions.extras} />;
  if (!visit) return null;
  // Until the host has spoken, there is no telling whether it is a club.
  const isAtClub =
    (address === ADDRESS.club && (isInClub || !canOpenClub)) || isWithin(address, ADDRESS.wall, ADDRESS.card);
  return (
    <>
      <TableScreen {...additions} />
      {isAtClub && !hasTable && !isTurnedAway && <Connecting />}
      {isAtClub && (hasTable || isTurnedAway) && <Redirect to={isTurnedAway ? ADDRESS.table : ADDRESS.home} replace />}
    </>
  );
}

function Connecting(): ReactNode {
  return <MessageScreen>{useStrings().join.connecting}</MessageScreen>;
}
