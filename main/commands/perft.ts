import { describeFenFault } from '../../shared/i18n/describe';
import { en } from '../../shared/i18n/en';
import { parseFen, START_FEN } from '../../shared/rules/fen';
import { perft } from '../../shared/rules/perft';
import { fail } from './terminal';

export function runPerft(depth: number, fen: string): void {
  const position = parseFen(fen || START_FEN);
  if (position.ok) console.log(String(perft(position.value, depth)));
  else fail(describeFenFault(en, position.error));
}
