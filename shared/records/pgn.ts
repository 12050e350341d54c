import { makeChinese } from '../notation/chinese';
import { makeFen, START_FEN } from '../rules/fen';
import { positionsOf, type Game } from '../rules/game';
import type { BySide } from '../rules/sides';
import { isDraw, type Outcome } from '../table/state';

export interface GameRecord {
  readonly game: Game;
  readonly names: BySide<string>;
  readonly outcome: Outcome;
  /** As `2026-12-25`. */
  readonly date: string;
}

export function resultOf(outcome: Outcome): string {
  if (outcome.winner) return outcome.winner === 'red' ? '1-0' : '0-1';
  return isDraw(outcome) ? '1/2-1/2' : '*';
}

function makeTag(name: string, value: string): string {
  return `[${name} "${value.replace(/["\\]/g, '\\$&')}"]`;
}

function makeMoves(game: Game): string {
  const positions = positionsOf(game);
  return game.plies
    .map((ply, index) => {
      const position = positions[index]!;
      const text = makeChinese(position, ply);
      if (position.turn === 'red') return `\n${position.round}. ${text}`;
      return index === 0 ? `\n${position.round}. ... ${text}` : ` ${text}`;
    })
    .join('');
}

export function makePgn({ game, names, outcome, date }: GameRecord): string {
  const fen = makeFen(game.start);
  const tags = [
    makeTag('Game', 'Chinese Chess'),
    makeTag('Date', date.replaceAll('-', '.')),
    makeTag('Red', names.red || '?'),
    makeTag('Black', names.black || '?'),
    makeTag('Result', resultOf(outcome)),
    makeTag('Termination', outcome.reason),
    ...(fen === START_FEN ? [] : [makeTag('FEN', fen)]),
    makeTag('Format', 'Chinese'),
  ];
  return `${tags.join('\n')}\n${makeMoves(game)}\n${resultOf(outcome)}\n`;
}
