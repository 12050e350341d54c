// Why a move is a fault. In a comment it is words, such as `[%why loses chariot horse h7h0 g2h0]`.
import { makeIccs, parseIccs } from '../../notation/iccs';
import { ROLES, type Role } from '../../rules/pieces';
import type { Move } from '../../rules/position';

export type Cause =
  | { readonly kind: 'allows-mate' | 'misses-mate'; readonly moves: number }
  /** `price` is the dearest piece that goes the other way. */
  | { readonly kind: 'loses' | 'misses-free' | 'misses-winning'; readonly role: Role; readonly price: Role | undefined }
  | { readonly kind: 'repeats' | 'draws' | 'weakens' };

/** `replies` follow the move, and show it. There are none if the fault is in what was not played. */
export type Reason = Cause & { readonly replies: readonly Move[] };

export function makeReason(reason: Reason): string {
  const details = 'moves' in reason ? [reason.moves] : 'role' in reason ? [reason.role, reason.price] : [];
  return [reason.kind, ...details, ...reason.replies.map(makeIccs)].filter(Boolean).join(' ');
}

export function parseReason(text = ''): Reason | undefined {
  const [kind, ...words] = text.split(' ');
  const replies = words.flatMap((word) => parseIccs(word) ?? []);
  const [role, price] = words.map((word) => ROLES.find((each) => each === word));
  const moves = Number(words[0]);
  if (kind === 'allows-mate' || kind === 'misses-mate') return moves > 0 ? { kind, moves, replies } : undefined;
  if (kind === 'loses' || kind === 'misses-free' || kind === 'misses-winning')
    return role && { kind, role, price, replies };
  return kind === 'repeats' || kind === 'draws' || kind === 'weakens' ? { kind, replies } : undefined;
}
