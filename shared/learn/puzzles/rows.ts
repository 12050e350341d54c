// A puzzle as one line of the bundled set. Choosing among thousands needs only the first three of its fields.
import { makeFen, parseFen } from '../../rules/fen';
import { gameOfMoves } from '../../rules/game';
import { keyOf, makeMoves, parseMoves, type Puzzle } from './puzzle';
import { THEMES, type Theme } from './themes';

export interface Listed {
  readonly key: string;
  readonly rating: number;
  readonly themes: readonly Theme[];
  readonly open: () => Puzzle;
}

export function makeRow({ game, line, themes, rating }: Puzzle): string {
  const fen = makeFen(game.start).split(' ', 2).join(' ');
  return [keyOf(game.position), rating, themes.join(' '), fen, makeMoves(game.plies), makeMoves(line)].join('|');
}

export function parseRow(row: string): Listed {
  const [key = '', ratingText, named = '', fen = '', lastMove = '', line = ''] = row.split('|');
  const [rating, names] = [Number(ratingText), named.split(' ')];
  const themes = THEMES.filter((theme) => names.includes(theme));
  function open(): Puzzle {
    const start = parseFen(fen);
    if (!start.ok) throw new Error(`Puzzle ${key} has no position`);
    const game = gameOfMoves(start.value, parseMoves(lastMove));
    return { game, goal: themes.includes('material') ? 'gain' : 'mate', line: parseMoves(line), themes, rating };
  }
  return { key, rating, themes, open };
}
