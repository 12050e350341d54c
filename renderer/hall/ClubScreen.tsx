import './hall.css';
import { lazy, Suspense, useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { isWatching, type TableView } from '../../shared/rooms/game/state';
import { recall, remember } from '../services/browser-storage';
import { sendRequest, useTableStore } from '../services/visit';
import type { Place } from '../table/place';
import { TableScreen, type TableScreenProps } from '../table/TableScreen';
import { useLeaving } from '../table/use-leaving';
import { HallScreen } from './HallScreen';
import { HelpButton, HelpNotice } from './Help';
import type { Organiser } from './organiser';
import { useHallStrings } from './strings';
import { useHeldName } from './use-held-name';

// A phone seldom needs the wall, or the maker of QR codes that comes with it.
const WallScreen = lazy(async () => ({ default: (await import('./WallScreen')).WallScreen }));

function isHeldTo(table: TableView | null): boolean {
  return table?.terms.event !== undefined && !table.outcome && !isWatching(table);
}

/** A visit to a club: the table that this guest is at, or else the hall or the wall. */
export function ClubScreen({
  organiser,
  ...screen
}: TableScreenProps & { readonly organiser?: Organiser | undefined }): ReactNode {
  const { place, covered } = screen;
  const { connection } = place;
  const text = useHallStrings();
  const { club, table } = useTableStore(({ view }) => view);
  const [isWall, setWall] = useState(() => recall('sessionStorage', 'wall') === true);
  useEffect(() => remember('sessionStorage', 'wall', isWall), [isWall]);
  const [guard, question] = useLeaving(connection, 'cannot-keep');
  const heldName = useHeldName(club);

  // A round that starts brings a player back from any other screen. The organiser has the console to see to.
  const roundGameId = isHeldTo(table) && !organiser ? table?.gameId : undefined;
  if (roundGameId && isWall) setWall(false);
  const uncover = useEffectEvent(() => (covered ? screen.onUncover() : undefined));
  useEffect(() => (roundGameId ? uncover() : undefined), [roundGameId]);

  if (!club || connection.state === 'ended' || connection.state === 'at-door') return <TableScreen {...screen} />;
  const isConnected = connection.state === 'connected';
  if (!table && covered) return null;
  if (!table && isWall)
    return (
      <Suspense>
        <WallScreen club={club} isConnected={isConnected} organiser={organiser} onBack={() => setWall(false)} />
      </Suspense>
    );
  if (!table)
    return (
      <HallScreen club={club} heldName={heldName} place={place} organiser={organiser} onWall={() => setWall(true)} />
    );

  const toHall = (): void => guard(() => sendRequest({ kind: 'stand' }));
  const atTable: Place = {
    connection,
    entrances: [],
    onLeave: !isConnected ? place.onLeave : isHeldTo(table) ? undefined : toHall,
    onHall: toHall,
    onStudy: place.onStudy,
    onSettings: place.onSettings,
    onGuide: place.onGuide,
    tools: organiser ? organiser.tool : <HelpButton />,
    notices: organiser ? organiser.calls : <HelpNotice />,
    caption: table.terms.event && text.board(table.terms.event.board),
  };
  return (
    <>
      <TableScreen {...screen} place={atTable} />
      {question}
    </>
  );
}
