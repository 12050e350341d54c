import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import { Redirect, Route, Switch } from 'wouter';
import { tableKeyOf } from '../../shared/guest/view';
import { isWatching, phaseOf, type TableView } from '../../shared/rooms/game/state';
import type { Organiser } from '../parts/organiser';
import { CardReader } from '../screens/club/CardReader';
import { HallScreen } from '../screens/club/HallScreen';
import { HelpButton, HelpNotice } from '../screens/club/Help';
import { OddsOffer } from '../screens/club/later-parts';
import { useMovedName } from '../screens/club/use-moved-name';
import type { Extras } from '../screens/table/additions';
import { TableScreen } from '../screens/table/TableScreen';
import { ADDRESS, isWithin, showLesson, showVisit } from '../services/addresses';
import { recall, remember } from '../services/browser-storage';
import { isHeldTo, useTableStore } from '../services/visit';
import { later } from '../ui/later';
import { currentAddress, goTo, useAddress } from '../ui/navigation';

// A phone seldom needs the wall, or the maker of QR codes that comes with it.
const WallScreen = later(async () => (await import('../screens/club/WallScreen')).WallScreen);

export interface ClubVisitProps {
  readonly organiser?: Organiser | undefined;
  readonly invitation?: ReactNode;
  readonly extras?: Extras | undefined;
}

function isPlaying(table: TableView | null): boolean {
  return table !== null && !isWatching(table) && phaseOf(table) === 'playing';
}

/** Each step that the teacher takes brings a pupil to the lesson: not the projector, nor one whose game has not been paused. */
function useFollowLesson(isOrganiser: boolean): void {
  const {
    personal: { lesson, board, me },
    table,
    club,
  } = useTableStore(({ view }) => view);
  // Someone who has yet to say who they are does that first, unless the club has no names to give.
  const hasName = me?.person?.isListed || club?.place.hasNames === false;
  const isInGame = isPlaying(table) && table?.pause !== 'organiser';
  const step =
    lesson && hasName && !isOrganiser && !isInGame
      ? `${lesson.turn} ${board?.mode} ${board?.isYours} ${me?.person?.id}`
      : undefined;
  const isReadingCard = isWithin(useAddress(), ADDRESS.card);
  useEffect(() => {
    if (step && !isReadingCard && !isWithin(currentAddress(), ADDRESS.wall, ADDRESS.lesson)) showLesson();
  }, [step, isReadingCard]);

  // Their clock runs again once the game does.
  const wasCalledAway = useRef(false);
  const isCalledAway = step !== undefined && isPlaying(table);
  useEffect(() => {
    if (wasCalledAway.current && isInGame) showVisit();
    wasCalledAway.current = isCalledAway || (wasCalledAway.current && !isInGame);
  }, [isCalledAway, isInGame]);
}

/** The host decides which table a guest is at, and the address follows. */
function useFollowTable(isOrganiser: boolean): void {
  const { club, table } = useTableStore(({ view }) => view);
  const key = table && (isHeldTo(table) ? table.gameId : tableKeyOf(table));
  const onSeated = useEffectEvent(() => {
    // A reload stays where it was.
    if (recall('sessionStorage', 'followed') === key) return;
    remember('sessionStorage', 'followed', key);
    // A game that begins brings a player back from any screen. The organiser has the console to see to.
    if (isPlaying(table) && !isOrganiser) showVisit();
    else if (currentAddress() === ADDRESS.club) goTo(ADDRESS.table);
  });
  const isInHall = club?.place.isAtTable === false;
  useEffect(() => (key ? onSeated() : undefined), [key]);
  useEffect(() => (isInHall ? remember('sessionStorage', 'followed', null) : undefined), [isInHall]);
}

/** A visit to a club: its hall and its wall, and the table that this guest is at. */
export function ClubVisit({ organiser, invitation, extras }: ClubVisitProps): ReactNode {
  const { club, table, cannotPlay } = useTableStore(({ view }) => view);
  const movedName = useMovedName();
  useFollowTable(organiser !== undefined);
  useFollowLesson(organiser !== undefined);
  if (!club) return null;
  return (
    <>
      {table && (
        <TableScreen
          tools={organiser ? organiser.tool : <HelpButton />}
          notices={
            <>
              {organiser ? organiser.calls : <HelpNotice />}
              {club.place.odds && <OddsOffer />}
            </>
          }
          extras={extras}
        />
      )}
      <Switch>
        <Route path={ADDRESS.table}>
          {!table && (cannotPlay || !club.place.isAtTable) && <Redirect to={ADDRESS.club} replace />}
        </Route>
        <Route path={ADDRESS.club}>
          <HallScreen club={club} movedName={movedName} invitation={invitation} organiser={organiser} />
        </Route>
        <Route path={`${ADDRESS.card}/:person/:code`}>{(card) => <CardReader {...card} />}</Route>
        <Route path={ADDRESS.wall}>
          <WallScreen club={club} organiser={organiser} />
        </Route>
      </Switch>
    </>
  );
}
