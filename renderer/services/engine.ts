import type { EngineFault, NotSearched } from '../../shared/engine/answers';
import { describeEngineFault, type AllStrings } from '../../shared/i18n/study/describe';
import type { EngineRequest } from '../../shared/owner/engines';
import { makeFen } from '../../shared/rules/fen';
import type { Move, Position } from '../../shared/rules/position';
import type { Rules } from '../../shared/rules/referee';

export type NoAnswer = EngineFault | NotSearched;

export interface Asked {
  readonly start: Position;
  readonly moves: readonly Move[];
  readonly rules: Rules | null;
}

export function requestFor({ start, moves, rules }: Asked, ms: number, lines = 1): EngineRequest {
  return { fen: makeFen(start), moves: moves.map(({ from, to }) => ({ from, to })), rules, ms, lines };
}

export function describeNoAnswer(strings: AllStrings, why: NoAnswer): string {
  return typeof why === 'string' ? strings.notSearched[why] : describeEngineFault(strings, why);
}
