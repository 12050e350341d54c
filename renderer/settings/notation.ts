import { makeChinese } from '../../shared/notation/chinese';
import { makeWxf } from '../../shared/notation/wxf';
import type { Move, Position } from '../../shared/rules/position';
import { useLanguage, useSetting } from './store';

export type Notation = 'wxf' | 'simplified' | 'traditional';

export function useNotation(): Notation {
  const language = useLanguage();
  const setting = useSetting('notation');
  if (setting === 'wxf' || (setting === 'auto' && !language.startsWith('zh'))) return 'wxf';
  return language === 'zh-Hant' ? 'traditional' : 'simplified';
}

export function writeMove(notation: Notation, position: Position, move: Move): string {
  return notation === 'wxf' ? makeWxf(position, move) : makeChinese(position, move, notation);
}
