// What is good about a move that is no fault.
import type { Role } from '../../rules/pieces';
import { chancesOf } from './chances';
import { mateFor, type Choice } from './faults';
import { spoilsOf, WORTH } from './material';

export type Merit =
  | { readonly kind: 'ends' }
  | { readonly kind: 'mates'; readonly moves: number }
  | { readonly kind: 'wins'; readonly role: Role }
  | { readonly kind: 'keeps'; readonly percent: number };

export function meritOf({ game, move, after, handicap }: Choice): Merit {
  const { position } = game;
  const mate = mateFor(position.turn, after.score) ?? 0;
  if (mate > 0) return after.line.length === 0 ? { kind: 'ends' } : { kind: 'mates', moves: mate + 1 };
  const { won, balance } = spoilsOf(position, [move, ...after.line]);
  if (won[0] && won[0].role !== 'pawn' && balance >= WORTH.advisor) return { kind: 'wins', role: won[0].role };
  return { kind: 'keeps', percent: Math.round(100 * chancesOf(after.score, position.turn, handicap)) };
}
