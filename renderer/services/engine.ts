import type { EngineFault, NotSearched } from '../../shared/engine/answers';
import { describeEngineFault, type AllStrings } from '../../shared/i18n/study/describe';
import type { EngineRequest } from '../../shared/owner/engines';
import { makeFen } from '../../shared/rules/fen';
import type { Move, Position } from '../../shared/rules/position';

export type NoAnswer = EngineFault | NotSearched;

export function requestFor(start: Position, moves: readonly Move[], ms: number, lines = 1): EngineRequest {
  return { fen: makeFen(start), moves: moves.map(({ from, to }) => ({ from, to })), ms, lines };
}

export function describeNoAnswer(strings: AllStrings, why: NoAnswer): string {
  return typeof why === 'string' ? strings.notSearched[why] : describeEngineFault(strings, why);
}
