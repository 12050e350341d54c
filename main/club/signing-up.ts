// A guest's requests for a name in the tournament, or on the club's list.
import { takesEntries } from '../../shared/club/tournament/tournament';
import type { ClubRequest } from '../../shared/protocol/club';
import type { Refusal } from '../../shared/protocol/packets';
import type { Token } from '../../shared/rooms/game/table';
import type { Director } from './director';
import type { Reception } from './people/reception';

/** A player's number in the tournament stands for the person behind it. */
export function pick(
  reception: Reception,
  director: Director,
  token: Token,
  player: number | null,
  code: string | undefined,
): Refusal | undefined {
  const [caller, person] = [reception.callerOf(token), director.current?.players.personOf(player ?? 0)];
  if (!caller) return 'not-allowed';
  const own = director.playerOf(token);
  if (player === null) return own === undefined || director.isPlaying ? 'not-now' : reception.forget(caller);
  return person && own === undefined ? reception.be(caller, person.id, code) : 'not-now';
}

/** Puts a name on the club's list, unless the device has one, and into the tournament if that is open. */
export function enrol(
  reception: Reception,
  director: Director,
  token: Token,
  request: Extract<ClubRequest, { kind: 'enrol' }>,
): Refusal | undefined {
  const [caller, own] = [reception.callerOf(token), reception.seats.personOn(token)];
  const tournament = director.ledger?.tournament;
  if (request.name === '') return 'malformed';
  if (!caller || (!tournament?.isOpen && !request.isForList)) return 'not-allowed';
  if (!request.isForList && !takesEntries(tournament!)) return 'not-now';
  if (own?.isListed) return director.current && !director.current.enrol(own) ? undefined : 'not-allowed';
  const refusal = reception.enrol(caller, request);
  if (!refusal && !request.isForList) director.current?.enrol(reception.seats.personOn(token)!);
  return refusal;
}
