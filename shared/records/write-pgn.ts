import { writeMove, type Notation } from '../notation/write';
import { EMPTY } from '../rules/board';
import { makeFen, parseSetup, START_FEN } from '../rules/fen';
import { play, START, type Position } from '../rules/position';
import { escapeComment, escapeTag } from './escapes';
import type { GameRecord, MoveNode, Tags } from './record';

const FORMATS: Readonly<Record<Notation, string>> = {
  simplified: 'Chinese',
  traditional: 'Chinese',
  wxf: 'WXF',
  iccs: 'ICCS',
};

function tagsFor({ tags, result, start }: GameRecord, notation: Notation): Tags {
  const fen = start === START ? START_FEN : makeFen(start);
  // A FEN that could not be read left an empty board, and is handed on for someone to mend.
  const isUnread = tags.FEN !== undefined && start.board.every((piece) => piece === EMPTY) && !parseSetup(tags.FEN).ok;
  const position: Tags = isUnread || (fen === START_FEN && tags.FEN === undefined) ? {} : { FEN: fen };
  return { Game: 'Chinese Chess', ...tags, Result: result, ...position, Format: FORMATS[notation] };
}

interface Turn {
  readonly position: Position;
  /** The move to write, and then its alternatives. */
  readonly moves: readonly MoveNode[];
  readonly opensLine: boolean;
  /** Something has come between this move and the last, so Black's needs its number. */
  readonly isCutOff: boolean;
}

function makeMoves({ start, root }: GameRecord, notation: Notation): string {
  const parts: string[] = [];
  const pending: (Turn | string)[] = [{ position: start, moves: root.children, opensLine: false, isCutOff: true }];
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    const node = typeof next === 'string' ? void parts.push(next) : next.moves[0];
    if (typeof next === 'string' || !node) continue;
    const { position, moves, opensLine, isCutOff } = next;
    const number = position.turn === 'red' ? `${position.round}.` : isCutOff ? `${position.round}. ...` : '';
    const written = writeMove(notation, position, node);
    parts.push(
      opensLine ? '\n(' : number && '\n',
      number,
      ' ',
      notation === 'iccs' ? `${written.slice(0, 2)}-${written.slice(2)}`.toUpperCase() : written,
    );
    if (node.glyphs) parts.push(node.glyphs.join('').replaceAll('$', ' $'));
    if (node.comment) parts.push(` {${escapeComment(node.comment)}}`);
    const isInterrupted = moves.length > 1 || node.comment !== '';
    pending.push({ position: play(position, node), moves: node.children, opensLine: false, isCutOff: isInterrupted });
    for (let index = moves.length - 1; index > 0; index--)
      pending.push(')', { position, moves: [moves[index]!], opensLine: true, isCutOff: true });
  }
  return parts.join('');
}

export function makeTags(tags: Tags): string {
  return Object.entries(tags)
    .map(([name, value]) => `[${name} "${escapeTag(value)}"]\n`)
    .join('');
}

export function makePgn(record: GameRecord, notation: Notation = 'simplified'): string {
  const opening = record.root.comment && `\n{${escapeComment(record.root.comment)}}`;
  return `${makeTags(tagsFor(record, notation))}${opening}${makeMoves(record, notation)}\n${record.result}\n`;
}
