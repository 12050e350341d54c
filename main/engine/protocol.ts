// The words of UCI and UCCI, as real engines speak them.
import type { EngineLine } from '../../shared/engine/answers';
import type { EngineDialect, EngineOption } from '../../shared/engine/profile';
import { makeIccs, parseIccs } from '../../shared/notation/iccs';
import type { Score } from '../../shared/records/score';
import { makeFen } from '../../shared/rules/fen';
import { positionsOf, type Game } from '../../shared/rules/game';
import { isLegal, play, type Move, type Position } from '../../shared/rules/position';

/** An engine scores everything as a draw near its own limit of 100, which need not be the table's, and Pikafish exits at 120. */
const MAX_QUIET_PLIES = 60;

export function makeMove(move: Move, { firstRank }: EngineDialect): string {
  return makeIccs(move).replace(/\d/g, (rank) => String(Number(rank) + firstRank));
}

export function parseMove(text: string, { firstRank }: Pick<EngineDialect, 'firstRank'>): Move | undefined {
  return parseIccs(text.replace(/\d+/g, (rank) => String(Number(rank) - firstRank)));
}

/** The moves since the last capture go with it, so that the engine sees repetitions. */
export function positionCommand(game: Game, dialect: EngineDialect): string {
  const count = Math.min(game.plies.length, game.position.quietPlies, MAX_QUIET_PLIES);
  const from = positionsOf(game)[game.plies.length - count]!;
  const [placement = '', ...rest] = makeFen({
    ...from,
    quietPlies: Math.min(from.quietPlies, MAX_QUIET_PLIES - count),
  }).split(' ');
  const pieces =
    dialect.letters === 'nb' ? placement : placement.replace(/[nbNB]/g, (letter) => 'heHE'['nbNB'.indexOf(letter)]!);
  const moves = game.plies.slice(game.plies.length - count).map((move) => makeMove(move, dialect));
  return ['position fen', pieces, ...rest, ...(count > 0 ? ['moves', ...moves] : [])].join(' ');
}

export function optionCommand(name: string, value: string, { protocol }: Pick<EngineDialect, 'protocol'>): string {
  return protocol === 'uci' ? `setoption name ${name} value ${value}` : `setoption ${name} ${value}`;
}

export function parseOption(line: string): EngineOption | undefined {
  const [, name, written, rest = ''] = /^option (?:name )?(.{1,80}?) type (\w+)(.*)$/.exec(line) ?? [];
  const type = (['check', 'spin', 'combo', 'string'] as const).find((each) => each === written);
  if (!name || !type) return undefined;
  const fields = rest.split(/ (?=(?:default|min|max|var)(?: |$))/);
  const valuesOf = (key: string): string[] =>
    fields.filter((field) => field.startsWith(key)).map((field) => field.slice(key.length).trim());
  const [min, max] = ['min', 'max'].map((key) => valuesOf(key).map(Number).find(Number.isFinite));
  const [initial = ''] = valuesOf('default');
  return { name, type, initial: initial === '<empty>' ? '' : initial, choices: valuesOf('var'), min, max };
}

/** Engines that do not say `mate` count down to it from a round number. */
function scoreOf(kind: string | undefined, value: number): Score {
  if (kind === 'mate') return { mate: value || -1 };
  const pliesToMate = [10_000, 16_000, 30_000, 32_000]
    .map((top) => top - Math.abs(value))
    .find((left) => left >= 0 && left < 200);
  return pliesToMate === undefined
    ? { cp: value }
    : { mate: Math.sign(value) * Math.max(1, Math.ceil(pliesToMate / 2)) };
}

/** A line of play and its rank from 1, cut where it stops being legal. */
export function parseInfo(
  line: string,
  start: Position,
  dialect: EngineDialect,
): [rank: number, line: EngineLine] | undefined {
  const [, kind, value] = /^info .*?\bscore (?:(cp|mate) )?(-?\d{1,9})\b(?! (?:lower|upper)bound)/.exec(line) ?? [];
  if (value === undefined) return undefined;
  const moves: Move[] = [];
  let position = start;
  for (const text of line.split(' pv ')[1]?.trim().split(/\s+/, 40) ?? []) {
    const move = parseMove(text, dialect);
    if (!move || !isLegal(position, move)) break;
    moves.push(move);
    position = play(position, move);
  }
  const own = scoreOf(kind, Number(value));
  const score = start.turn === 'red' ? own : 'mate' in own ? { mate: -own.mate } : { cp: 0 - own.cp };
  const numberAfter = (word: string): number => Number(new RegExp(`\\b${word} (\\d{1,4})`).exec(line)?.[1] ?? 1);
  return moves.length > 0 ? [numberAfter('multipv'), { score, depth: numberAfter('depth'), moves }] : undefined;
}
