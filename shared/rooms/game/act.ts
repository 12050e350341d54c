import type { ClubRequest } from '../../protocol/club';
import type { GuestMessage } from '../../protocol/messages';
import type { ClassicPacket, MovePacket, Packet, Stamp } from '../../protocol/packets';
import { err, ok } from '../../result';
import { opposite, type Side } from '../../rules/sides';
import { adjourn, claimWin, dismiss } from './absence';
import { removeWatcher, takeFreeSeat } from './audience';
import { limitChat, say } from './chat';
import { changeTerms, imposeStart } from './games';
import { answerOffer, makeOffer } from './offers';
import { move, resign, select } from './play';
import { setStandIn, withStandIn } from './stand-in';
import { andThen, publish, silently, type Step, type Verdict } from './step';
import { isOwner, sidesOf, type Table, type Token } from './table';

/** Something that a guest asks of its table. It comes with a stamp. */
export type Action =
  ClassicPacket | Exclude<GuestMessage, ClubRequest | { kind: 'hello' | 'rename' | 'leave' | 'admit' | 'study' }>;

type Request = Exclude<Action, { kind: 'select' | 'deselect' }>;

function isStale(table: Table, { kind }: Action, { revision }: Stamp): boolean {
  // These mean the same whatever was played meanwhile, so they need only be meant for this game.
  const isTimeless = kind === 'resign' || kind === 'dismiss' || kind === 'adjourn' || kind === 'stand-in';
  const earliest = isTimeless ? table.firstRevision : table.revision;
  return revision < earliest || revision > table.revision;
}

/** A guest in both seats says which of them resigns; anyone else resigns their own, whatever they say. */
function resigningSide(table: Table, token: Token, named: Side | null, own: Side): Side {
  return named && table.seats[named]?.token === token ? named : own;
}

/** A player who moves has taken the seat back. */
function moveInPerson(table: Table, token: Token, side: Side, packet: MovePacket): Verdict {
  const verdict = move(withStandIn(table, side, false), token, packet);
  return verdict.ok ? ok(andThen(verdict.value, publish)) : verdict;
}

function judge(table: Table, token: Token, request: Request, stamp: Stamp): Verdict {
  // These are not about the game, so they need no seat and are never stale.
  if (request.kind === 'say') return say(table, token, request.remark, request.key);
  if (request.kind === 'limit-chat') return limitChat(table, token, request.rule);
  if (request.kind === 'sit') return takeFreeSeat(table, token);
  if (request.kind === 'dismiss' && isOwner(table, token) && !isStale(table, request, stamp))
    return dismiss(table, token);
  if (request.kind === 'remove') return removeWatcher(table, token, request.id);

  const { turn } = table.game.position;
  const sides = sidesOf(table, token);
  // A guest in both seats speaks for whoever has just moved, so its takeback is of one ply.
  const side = sides.length === 2 ? opposite(turn) : sides[0];
  if (!side) return err('not-seated');
  if (isStale(table, request, stamp)) return err('stale');
  switch (request.kind) {
    case 'move':
      return table.standIns.includes(side) ? moveInPerson(table, token, side, request) : move(table, token, request);
    case 'stand-in':
      return setStandIn(table, side, request.isOn);
    case 'undo':
      return sides.includes(turn) ? makeOffer(table, turn, 'takeback') : err('not-your-turn');
    case 'offer':
      return makeOffer(table, side, request.offer);
    case 'answer':
      return answerOffer(table, side, request.id, request.answer);
    case 'claim':
      return claimWin(table, side);
    case 'adjourn':
      return adjourn(table, side);
    case 'resign':
      return resign(table, token, resigningSide(table, token, request.side, side));
    case 'terms':
      return changeTerms(table, token, request.terms);
    case 'start':
      return imposeStart(table, side, request.side);
    case 'dismiss':
      return dismiss(table, token);
  }
}

/** Acts at a table that has been advanced to the present. Every request is answered: by its effects and an acknowledgement, or by a refusal and no change. */
export function act(table: Table, token: Token, action: Action, stamp: Stamp): Step {
  if (action.kind === 'select' || action.kind === 'deselect') {
    if (isStale(table, action, stamp)) return silently(table);
    return select(table, token, action.kind === 'select' ? action.piece : null);
  }
  const verdict = judge(table, token, action, stamp);
  const step = verdict.ok ? verdict.value : silently(table);
  const answer: Packet = verdict.ok ? { kind: 'ack', stamp } : { kind: 'refusal', code: verdict.error, stamp };
  return { table: step.table, told: [...step.told, { to: token, packet: answer }], ended: step.ended };
}
