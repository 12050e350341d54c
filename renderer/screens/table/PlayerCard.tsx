import { use, type ReactNode } from 'react';
import type { Strings } from '../../../shared/i18n/strings';
import { isWatching, type TableView } from '../../../shared/rooms/game/state';
import type { Ply } from '../../../shared/rules/game';
import { roleOf, ROLES, sideOf } from '../../../shared/rules/pieces';
import { isInCheck } from '../../../shared/rules/position';
import { opposite, SIDES, type Side } from '../../../shared/rules/sides';
import { Disc } from '../../board/Disc';
import { playerName, sharesScreen } from '../../parts/table-words';
import { useService } from '../../services/services';
import { useTableStore } from '../../services/visit';
import { useStrings } from '../../ui/settings';
import { AdditionsContext } from './additions';

interface PlayerCardProps {
  readonly table: TableView;
  /** The game is on, and this screen is in touch with it. */
  readonly isLive: boolean;
  readonly side: Side;
  readonly at: 'top' | 'bottom';
  /** The game up to the position on the board. */
  readonly plies: readonly Ply[];
  readonly children?: ReactNode;
}

function describeStatus(strings: Strings, table: TableView, side: Side, isToMove: boolean): string {
  const text = strings.table;
  const isYou = table.you.includes(side);
  if (table.standIns.includes(side) && !table.outcome) return strings.standIn.status;
  if (table.seats[side]?.absentMs != null && !isYou) return text.absent;
  // A player with no name already goes by their side.
  if (!isToMove && isWatching(table)) return table.seats[side]?.name ? strings.side[side] : '';
  if (!isToMove) return sharesScreen(table) ? strings.side[side] : isYou ? text.you : text.opponent;
  const turn = sharesScreen(table) ? `${strings.side[side]} · ${text.toMove}` : isYou ? text.yourMove : text.thinking;
  return isInCheck(table.game.position) ? `${text.check} ${turn}` : turn;
}

export function PlayerCard({ table, isLive, side, at, plies, children }: PlayerCardProps): ReactNode {
  const strings = useStrings();
  const name = playerName(strings, table, side);
  const [level, Face] = [table.seats[side]?.level, use(AdditionsContext).extras?.Face];
  const captured = plies
    .flatMap((ply) => (ply.captured !== undefined && sideOf(ply.piece) === side ? [ply.captured] : []))
    .sort((a, b) => ROLES.indexOf(roleOf(a)) - ROLES.indexOf(roleOf(b)));
  const isStuck = Boolean(useService('computer')?.fault) && level !== undefined;
  const isToMove = isLive && !isStuck && !table.pause && table.game.position.turn === side;
  // The host knows the score of two who have met before. A game that the table has moved on from keeps its own.
  const running = useTableStore(({ view }) =>
    view.table?.gameId === table.gameId && table.you.length === 1 ? view.personal.me?.score : null,
  );
  const scoreOf = (each: Side): number | undefined =>
    running?.[Number(!table.you.includes(each))] ?? table.seats[each]?.score;
  const hasScore = table.policy.offers.includes('rematch') && SIDES.some(scoreOf);

  return (
    <section className={`card player ${at}${isToMove ? ' to-move' : ''}`} aria-label={strings.side[side]}>
      {level && Face ? <Face level={level} /> : <Disc side={side} role="general" />}
      <div className="player-text">
        <div className="player-name">
          <bdi>{name}</bdi>
          {hasScore && (
            <span className="score" title={strings.table.score}>
              {scoreOf(side)}
            </span>
          )}
        </div>
        <div className="player-line">
          <span className="soft">{describeStatus(strings, table, side, isToMove)}</span>
          <div className="captured" role="group" aria-label={strings.table.captured}>
            {captured.map((piece) => (
              <Disc
                key={piece}
                side={opposite(side)}
                role={roleOf(piece)}
                label={strings.piece(sideOf(piece), roleOf(piece))}
              />
            ))}
          </div>
        </div>
      </div>
      {children}
    </section>
  );
}
