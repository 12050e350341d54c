// The sentences that several parts of the table's screen share.
import type { Strings } from '../../shared/i18n/strings';
import type { ChatLine, Remark } from '../../shared/rooms/game/chat-lines';
import { isDraw, phaseOf, type TableView } from '../../shared/rooms/game/state';
import type { Ply } from '../../shared/rules/game';
import { roleOf, sideOf, type Piece } from '../../shared/rules/pieces';
import { pointName } from '../../shared/rules/points';
import { isInCheck, type Position } from '../../shared/rules/position';
import { opposite, type Side } from '../../shared/rules/sides';

export function sharesScreen({ you }: TableView): boolean {
  return you.length === 2;
}

/** The side that belongs at the bottom. On a shared screen the first player keeps their place when colours swap. */
export function nearSide(table: TableView): Side {
  return table.you.find((side) => !sharesScreen(table) || table.seats[side]?.chair === 1) ?? 'red';
}

/** On a shared screen it is nobody's in particular. */
export function isYourMove(table: TableView | null): boolean {
  return (
    table?.you.length === 1 && phaseOf(table) === 'playing' && !table.pause && table.you[0] === table.game.position.turn
  );
}

export function playerName(strings: Strings, table: TableView, side: Side): string {
  const seat = table.seats[side];
  if (sharesScreen(table)) return strings.table.player(seat?.chair ?? 1);
  if (seat?.level) return strings.standIn.computer(seat.level);
  return seat?.name || strings.side[side];
}

export function opponentName(strings: Strings, table: TableView): string {
  // A host who watches has given the first chair to the computer.
  const second = table.seats.red?.chair === 2 ? 'red' : 'black';
  return playerName(strings, table, table.you.length === 0 ? second : opposite(nearSide(table)));
}

export function describeResult(strings: Strings, table: TableView): { headline: string; reason: string } | undefined {
  if (!table.outcome) return undefined;
  const { winner, reason } = table.outcome;
  const text = strings.endReason[reason](winner ? strings.side[opposite(winner)] : '');
  if (!winner) return { headline: isDraw(table.outcome) ? strings.table.drawn : strings.table.gameOver, reason: text };
  if (table.you.length !== 1) return { headline: strings.table.wins(strings.side[winner]), reason: text };
  return { headline: table.you.includes(winner) ? strings.table.youWon : strings.table.youLost, reason: text };
}

export function describeDeparture(strings: Strings, { departure }: TableView): string | undefined {
  return departure ? strings.departure[departure.reason](departure.name || strings.side[departure.side]) : undefined;
}

export function speakerName(
  { side: sides, guests }: Strings,
  { name, side, watcher }: Pick<ChatLine, 'name' | 'side' | 'watcher'>,
): string {
  return name || (side ? sides[side] : `${guests.spectator} ${watcher ?? ''}`);
}

export function describeRemark({ chat }: Strings, remark: Remark): string {
  return 'text' in remark ? remark.text : chat.phrases[remark.phrase];
}

export function describeCaption(strings: Strings, { terms: { event } }: TableView): string | undefined {
  return event && strings.table.boardNumber(event.board);
}

export function describePly(strings: Strings, { piece, from, to, captured }: Ply, after: Position): string {
  const name = (each: Piece): string => strings.piece(sideOf(each), roleOf(each));
  const sentences = [
    strings.spoken.move(name(piece), pointName(from), pointName(to)),
    captured !== undefined && strings.spoken.takes(name(captured)),
    isInCheck(after) && strings.table.check,
  ];
  return sentences.filter(Boolean).join(' ');
}
