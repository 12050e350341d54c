import './club.css';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { ClubView } from '../../../shared/guest/view';
import { HALL_STRINGS } from '../../../shared/i18n/hall/languages';
import { codeInLink } from '../../../shared/protocol/join-code';
import { describeEvent } from '../../parts/club-words';
import type { Organiser } from '../../parts/organiser';
import { ADDRESS } from '../../services/addresses';
import { usePersonal } from '../../services/personal';
import { useConnection } from '../../services/visit';
import { Button } from '../../ui/Button';
import { goTo } from '../../ui/navigation';
import { Notice } from '../../ui/Notice';
import { QrCode } from '../../ui/QrCode';
import { useStrings } from '../../ui/settings';
import { pageTime } from '../../ui/time';
import { useKeys } from '../../ui/use-keys';
import { WallLesson } from './later-parts';
import { SeatedNotice } from './SeatedNotice';
import { SmallTable } from './SmallTable';
import { Ladder, Standings } from './Standings';
import { pageCount, useLook } from './use-look';
import { useWallLayout } from './wall-layout';

const PAGE_MS = 20_000;
const STANDINGS_SIZE = 15;

/** Nobody stands at a wall to turn its pages. */
function useTurn(isTurning: boolean): number {
  const [turn, setTurn] = useState(0);
  useEffect(() => (isTurning ? pageTime.schedule(PAGE_MS, () => setTurn(turn + 1)) : undefined), [isTurning, turn]);
  return turn;
}

interface WallScreenProps {
  readonly club: ClubView;
  readonly organiser: Organiser | undefined;
}

export function WallScreen({ club, organiser }: WallScreenProps): ReactNode {
  const { table, waiting, join, terms } = useStrings();
  const text = useStrings(HALL_STRINGS).hall;
  const isConnected = useConnection().state === 'connected';
  const onBack = (): void => goTo(ADDRESS.club, { replace: true });
  const { hall, boards, tableCount } = club;
  const { entrants, teams } = hall?.event?.round ? hall.event : { entrants: [], teams: [] };
  const { lesson, board: lessonBoard, roll } = usePersonal();
  const area = useRef<HTMLUListElement>(null);
  const { pageSize, width } = useWallLayout(area, tableCount);
  const [pages, standingsPages] = [
    pageCount(club, pageSize),
    Math.ceil(entrants.length / STANDINGS_SIZE) + Math.sign(teams.length),
  ];
  const turn = useTurn(pages > 1 || standingsPages > 1);
  const firstPlace = (turn % standingsPages) * STANDINGS_SIZE;
  useLook(club, isConnected, turn % pages, pageSize, true);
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
        {!isConnected && <Notice warning>{text.unreachable}</Notice>}
        <SeatedNotice />
        {pages > 1 && <p className="soft">{`${(turn % pages) + 1} / ${pages}`}</p>}
        {organiser?.pauseAll}
        <Button onClick={onBack}>{table.backToHall}</Button>
      </header>
      {lesson && lessonBoard && <WallLesson lesson={lesson} board={lessonBoard} />}
      <ul
        ref={area}
        hidden={Boolean(lesson)}
        className="small-tables"
        aria-label={text.tables}
        style={{ gridTemplateColumns: tableCount > 0 ? `repeat(auto-fit, ${width}px)` : 'auto' }}
      >
        {boards.map((board) => (
          <SmallTable key={board.id} board={board} isInert />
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
        {!lesson &&
          (teams.length > 0 && turn % standingsPages === standingsPages - 1 ? (
            <Standings entrants={[]} teams={teams} />
          ) : (
            <Standings entrants={entrants.slice(firstPlace, firstPlace + STANDINGS_SIZE)} teams={[]} />
          ))}
        {!lesson && entrants.length === 0 && roll && <Ladder roll={roll} most={STANDINGS_SIZE} />}
      </div>
    </main>
  );
}
