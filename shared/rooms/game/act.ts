import { err, ok } from '../../result';
import type { Piece } from '../../rules/pieces';
import type { Point } from '../../rules/points';
import type { Side } from '../../rules/sides';
import { adjourned, dismiss } from './absence';
import { actingSide, guardGuest, guardPlayer, outlastsMoves } from './allowed';
import { removeWatcher, takeFreeSeat } from './audience';
import { limitChat, say } from './chat';
import type { ChatRule, Remark } from './chat-lines';
import { changeTerms, concludeGame, imposeStart } from './games';
import { answerOffer, makeOffer, type Answer } from './offers';
import { move, resign, select } from './play';
import type { PlayersOffer } from './policy';
import { withStandIn } from './stand-in';
import { openOffer, type PlayersAction, type Stamp } from './state';
import { andThen, emit, publish, silently, type Step, type Verdict } from './step';
import { sidesOf, standingOf, type Table, type Token } from './table';
import type { Terms } from './terms';

type PlayersRequest =
  | { readonly kind: 'move'; readonly piece: Piece; readonly to: Point }
  | { readonly kind: 'undo' | 'claim' | 'adjourn' }
  | { readonly kind: 'resign'; readonly side: Side | null }
  | { readonly kind: 'offer'; readonly offer: PlayersOffer }
  | { readonly kind: 'answer'; readonly id: number; readonly answer: Answer }
  | { readonly kind: 'stand-in'; readonly isOn: boolean }
  | { readonly kind: 'terms'; readonly terms: Terms };

type GuestsRequest =
  | { readonly kind: 'say'; readonly remark: Remark; readonly key?: string | undefined }
  | { readonly kind: 'limit-chat'; readonly rule: ChatRule }
  | { readonly kind: 'remove'; readonly id: number }
  | { readonly kind: 'sit' }
  | { readonly kind: 'dismiss' };

type Request = PlayersRequest | GuestsRequest | { readonly kind: 'start'; readonly side: Side | null };

/** Something that a guest asks of its table. It comes with a stamp. */
export type Action = Request | { readonly kind: 'select'; readonly piece: Piece } | { readonly kind: 'deselect' };

function nameOf(request: PlayersRequest): PlayersAction {
  if (request.kind === 'offer') return request.offer;
  if (request.kind === 'answer') return request.answer === 'withdraw' ? 'withdraw' : 'answer';
  return request.kind === 'adjourn' ? 'await-opponent' : request.kind;
}

function isStale(table: Table, { revision }: Stamp, isTimeless = false): boolean {
  return revision < (isTimeless ? table.firstRevision : table.revision) || revision > table.revision;
}

function carryOut(table: Table, you: readonly Side[], side: Side, request: PlayersRequest): Verdict {
  switch (request.kind) {
    case 'move': {
      if (!table.standIns.includes(side)) return move(table, request.piece, request.to);
      // A player who moves has taken the seat back.
      const verdict = move(withStandIn(table, side, false), request.piece, request.to);
      return verdict.ok ? ok(andThen(verdict.value, publish)) : verdict;
    }
    case 'stand-in':
      return ok(publish(withStandIn(table, side, request.isOn)));
    case 'undo':
      return ok(makeOffer(table, you, table.game.position.turn, 'takeback'));
    case 'offer':
      return ok(makeOffer(table, you, side, request.offer));
    case 'answer':
      return ok(answerOffer(table, request.answer));
    case 'claim':
      return ok(concludeGame(table, { winner: side, reason: 'abandoned' }));
    case 'adjourn':
      return ok(publish(adjourned(table)));
    case 'resign':
      // A guest in both seats says which of them resigns; anyone else resigns their own, whatever they say.
      return ok(resign(table, request.side && you.includes(request.side) ? request.side : side));
    case 'terms':
      return changeTerms(table, request.terms);
  }
}

function judgeGuest(table: Table, token: Token, request: GuestsRequest): Verdict {
  if (request.kind === 'say') return say(table, token, request.remark, request.key);
  const refusal = guardGuest(table, standingOf(table, token), request.kind);
  if (refusal) return err(refusal);
  switch (request.kind) {
    case 'limit-chat':
      return ok(limitChat(table, request.rule));
    case 'remove':
      return removeWatcher(table, request.id);
    case 'sit':
      return takeFreeSeat(table, token);
    case 'dismiss':
      return ok(dismiss(table, token));
  }
}

function judge(table: Table, token: Token, request: Request, stamp: Stamp): Verdict {
  // These are not about the game, so they need no seat and are never stale.
  if (request.kind === 'say' || request.kind === 'limit-chat' || request.kind === 'sit' || request.kind === 'remove')
    return judgeGuest(table, token, request);
  if (request.kind === 'dismiss') return isStale(table, stamp, true) ? err('stale') : judgeGuest(table, token, request);

  const you = sidesOf(table, token);
  const side = actingSide(table, you);
  if (!side) return err('not-seated');
  if (request.kind === 'start') return isStale(table, stamp) ? err('stale') : imposeStart(table, side, request.side);
  const name = nameOf(request);
  if (isStale(table, stamp, outlastsMoves(name))) return err('stale');
  // Whichever answer comes first settles an offer, and any other is refused.
  if (request.kind === 'answer' && request.id !== openOffer(table)?.id) return err('offer-gone');
  const refusal = guardPlayer(table, you, name);
  return refusal ? err(refusal) : carryOut(table, you, side, request);
}

/** Acts at a table that has been advanced to the present. Every request is judged, after its effects or with a refusal and no change. */
export function act(table: Table, token: Token, action: Action, stamp: Stamp): Step {
  if (action.kind === 'select' || action.kind === 'deselect') {
    if (isStale(table, stamp)) return silently(table);
    return select(table, token, action.kind === 'select' ? action.piece : null);
  }
  const verdict = judge(table, token, action, stamp);
  const refusal = verdict.ok ? undefined : verdict.error;
  return andThen(verdict.ok ? verdict.value : silently(table), (after) =>
    emit({ kind: 'judged', table: after, by: token, stamp, refusal }),
  );
}
