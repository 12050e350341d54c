// The games of a round robin that is played in any order. Each is at a table like any other, and its result enters itself.
import type { Entry } from '../../shared/club/tournament/ledger';
import { boardResultOf } from '../../shared/club/tournament/outcomes';
import {
  isInAnyOrder,
  sideIn,
  type Pairing,
  type PlayerId,
  type Tournament,
} from '../../shared/club/tournament/tournament';
import { makeIccs } from '../../shared/notation/iccs';
import type { Table } from '../../shared/rooms/game/table';
import type { Terms } from '../../shared/rooms/game/terms';
import { opposite, type BySide, type Side } from '../../shared/rules/sides';
import { today } from '../system/system';

export interface Fixture extends Pick<Pairing, 'result'> {
  readonly opponent: PlayerId;
  readonly side: Side;
  readonly terms: Terms;
}

export function fixturesOf(tournament: Tournament, player: PlayerId): Fixture[] {
  const { name, terms, rounds, players } = tournament;
  return (isInAnyOrder(tournament) ? rounds : []).flatMap((pairings, index) => {
    const at = pairings.findIndex((pairing) => sideIn(pairing, player));
    const side = pairings[at] && sideIn(pairings[at], player);
    const opponent = side && pairings[at]![opposite(side)];
    const event = { name, round: index + 1, board: at + 1 };
    const isOff = !pairings[at]?.result && players.some(({ id, isOut }) => isOut && (id === opponent || id === player));
    return side && opponent && !isOff
      ? [{ opponent, side, result: pairings[at]!.result, terms: { ...terms, event } }]
      : [];
  });
}

/** Nothing, if the game was called off, was not between the fixture's own two players, or came after its result. */
export function resultOfFixture(
  tournament: Tournament,
  { terms: { event }, outcome, game, gameId }: Table,
  players: BySide<PlayerId | undefined>,
): Entry | undefined {
  const pairing =
    event?.name === tournament.name && isInAnyOrder(tournament)
      ? tournament.rounds[event.round - 1]?.[event.board - 1]
      : undefined;
  const result = outcome && boardResultOf(outcome);
  if (!event || !outcome || !result || result === '0-0' || !pairing) return undefined;
  if (pairing.result !== null && outcome.reason !== 'organiser') return undefined;
  if (pairing.red !== players.red || pairing.black !== players.black) return undefined;
  const played = { moves: game.plies.map(makeIccs), reason: outcome.reason, date: today(), id: gameId };
  return { kind: 'result', round: event.round, board: event.board, result, game: played };
}
