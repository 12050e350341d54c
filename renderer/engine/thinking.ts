import type { EngineFault, Unthought } from '../../shared/engine/thought';
import { describeEngineFault, type AllStrings } from '../../shared/i18n/study/describe';
import type { ThoughtRequest } from '../../shared/owner/engines';
import { makeFen } from '../../shared/rules/fen';
import type { Move, Position } from '../../shared/rules/position';

export type NoThought = EngineFault | Unthought;

export function requestFor(start: Position, moves: readonly Move[], ms: number, lines = 1): ThoughtRequest {
  return { fen: makeFen(start), moves: moves.map(({ from, to }) => ({ from, to })), ms, lines };
}

export function describeNoThought(strings: AllStrings, why: NoThought): string {
  return typeof why === 'string' ? strings.unthought[why] : describeEngineFault(strings, why);
}
