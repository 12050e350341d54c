import { useEffect, useRef, useState, type ReactNode, type RefObject } from 'react';
import type { ClubView } from '../../shared/guest/view';
import { codeInLink } from '../../shared/protocol/join-code';
import { FRAME } from '../board/layout';
import { useStrings } from '../settings/store';
import { Button } from '../ui/Button';
import { Notice } from '../ui/Notice';
import { QrCode } from '../ui/QrCode';
import { pageTime } from '../ui/time';
import { useKeys } from '../ui/use-keys';
import type { Organiser } from './organiser';
import { SmallTable } from './SmallTable';
import { Standings } from './Standings';
import { describeEvent, useHallStrings } from './strings';
import { pageCount, useLook } from './use-look';

const PAGE_SIZE = 24;
const PAGE_MS = 20_000;
const STANDINGS_SIZE = 15;
/** What a small table needs besides its board, as `hall.css` has it. */
const REMS = { text: 4.4, gap: 0.9 };

/** The greatest width, in pixels, at which so many small tables all fit the element. */
function useTableWidth(element: RefObject<HTMLElement | null>, count: number): number {
  const [{ width, height }, setRoom] = useState({ width: 0, height: 0 });
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => setRoom(entry!.contentRect));
    observer.observe(element.current!);
    return () => observer.disconnect();
  }, [element]);
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const share = (whole: number, parts: number): number => (whole - (parts - 1) * REMS.gap * rem) / parts;
  const widths = Array.from({ length: count }, (_, at) => {
    const boardHeight = share(height, Math.ceil(count / (at + 1))) - REMS.text * rem;
    return Math.min(share(width, at + 1), (boardHeight * FRAME.width) / FRAME.height);
  });
  return Math.floor(Math.max(6 * rem, ...widths));
}

/** Nobody stands at a wall to turn its pages. */
function useTurn(isTurning: boolean): number {
  const [turn, setTurn] = useState(0);
  useEffect(() => (isTurning ? pageTime.schedule(PAGE_MS, () => setTurn(turn + 1)) : undefined), [isTurning, turn]);
  return turn;
}

interface WallScreenProps {
  readonly club: ClubView;
  readonly isConnected: boolean;
  readonly organiser: Organiser | undefined;
  readonly onBack: () => void;
}

export function WallScreen({ club, isConnected, organiser, onBack }: WallScreenProps): ReactNode {
  const { table, waiting, join, terms } = useStrings();
  const text = useHallStrings();
  const { hall, boards, tableCount } = club;
  const entrants = hall?.event?.round ? hall.event.entrants : [];
  const [pages, standingsPages] = [pageCount(club, PAGE_SIZE), Math.ceil(entrants.length / STANDINGS_SIZE)];
  const turn = useTurn(pages > 1 || standingsPages > 1);
  const firstPlace = (turn % standingsPages) * STANDINGS_SIZE;
  const floor = useRef<HTMLUListElement>(null);
  const width = useTableWidth(floor, Math.min(tableCount, PAGE_SIZE));
  useLook(club, isConnected, turn % pages, PAGE_SIZE, true);
  useKeys({ Escape: onBack });

  const [address = '', fragment = ''] = hall?.link.replace(/^http:\/\//, '').split('/') ?? [];
  const code = codeInLink(fragment);
  return (
    <main className="wall">
      <header>
        <div className="hall-title">
          <h1>{hall && (hall.name || text.unnamed)}</h1>
          {hall?.event && <p className="soft">{describeEvent(text, hall.event)}</p>}
        </div>
        {!isConnected && <Notice warning>{table.reconnecting}</Notice>}
        {organiser?.pauseAll}
        <Button onClick={onBack}>{table.backToHall}</Button>
      </header>
      <ul
        ref={floor}
        className="small-tables"
        aria-label={text.tables}
        style={{ gridTemplateColumns: tableCount > 0 ? `repeat(auto-fit, ${width}px)` : 'auto' }}
      >
        {boards.map((board) => (
          <SmallTable key={board.id} board={board} isOnWall />
        ))}
        {hall && tableCount === 0 && <li className="soft">{text.noTables}</li>}
      </ul>
      <div className="hall-side">
        {hall?.link && (
          <div className="card wall-entrance">
            <QrCode text={hall.link} label={waiting.qrCode} />
            <strong>{address}</strong>
            {code && <strong>{terms.labelled(join.code, code)}</strong>}
            <p className="soft">{text.scan}</p>
          </div>
        )}
        {entrants.length > 0 && <Standings entrants={entrants.slice(firstPlace, firstPlace + STANDINGS_SIZE)} />}
      </div>
    </main>
  );
}
