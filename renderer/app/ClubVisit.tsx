import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { Redirect, Route, Switch } from 'wouter';
import { tableKeyOf } from '../../shared/guest/view';
import type { Organiser } from '../parts/organiser';
import { HallScreen } from '../screens/club/HallScreen';
import { HelpButton, HelpNotice } from '../screens/club/Help';
import { useHeldName } from '../screens/club/use-held-name';
import type { Extras } from '../screens/table/additions';
import { TableScreen } from '../screens/table/TableScreen';
import { ADDRESS, showVisit } from '../services/addresses';
import { recall, remember } from '../services/browser-storage';
import { isHeldTo, useTableStore } from '../services/visit';
import { later } from '../ui/later';
import { currentAddress, goTo } from '../ui/navigation';

// A phone seldom needs the wall, or the maker of QR codes that comes with it.
const WallScreen = later(async () => (await import('../screens/club/WallScreen')).WallScreen);

export interface ClubVisitProps {
  readonly organiser?: Organiser | undefined;
  readonly invitation?: ReactNode;
  readonly extras?: Extras | undefined;
}

/** The host decides which table a guest is at, and the address follows. */
function useFollowTable(isOrganiser: boolean): void {
  const { club, table } = useTableStore(({ view }) => view);
  const key = table && (isHeldTo(table) ? table.gameId : tableKeyOf(table));
  const onSeated = useEffectEvent(() => {
    // A reload stays where it was.
    if (recall('sessionStorage', 'followed') === key) return;
    remember('sessionStorage', 'followed', key);
    // A round that starts brings a player back from any screen. The organiser has the console to see to.
    if (isHeldTo(table) && !isOrganiser) showVisit();
    else if (currentAddress() === ADDRESS.club) goTo(ADDRESS.table);
  });
  const isInHall = club?.place.isAtTable === false;
  useEffect(() => (key ? onSeated() : undefined), [key]);
  useEffect(() => (isInHall ? remember('sessionStorage', 'followed', null) : undefined), [isInHall]);
}

/** A visit to a club: its hall and its wall, and the table that this guest is at. */
export function ClubVisit({ organiser, invitation, extras }: ClubVisitProps): ReactNode {
  const { club, table, cannotPlay } = useTableStore(({ view }) => view);
  const heldName = useHeldName(club);
  useFollowTable(organiser !== undefined);
  if (!club) return null;
  return (
    <>
      {table && (
        <TableScreen
          tools={organiser ? organiser.tool : <HelpButton />}
          notices={organiser ? organiser.calls : <HelpNotice />}
          extras={extras}
        />
      )}
      <Switch>
        <Route path={ADDRESS.table}>
          {!table && (cannotPlay || !club.place.isAtTable) && <Redirect to={ADDRESS.club} replace />}
        </Route>
        <Route path={ADDRESS.club}>
          <HallScreen club={club} heldName={heldName} invitation={invitation} organiser={organiser} />
        </Route>
        <Route path={ADDRESS.wall}>
          <WallScreen club={club} organiser={organiser} />
        </Route>
      </Switch>
    </>
  );
}
