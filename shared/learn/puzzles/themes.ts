// What a puzzle is about: its length and its mate's name, or the tactic that wins.
import { pieceAt, piecesOn, pointOf } from '../../rules/board';
import { gameOfMoves, positionsOf, type Ply } from '../../rules/game';
import { checkers } from '../../rules/illegal';
import { roleOf, sideOf, type Piece } from '../../rules/pieces';
import { POINTS } from '../../rules/points';
import { isInCheck, isLegal, reaches, type Position } from '../../rules/position';
import { opposite } from '../../rules/sides';
import { netGain, worthAt } from '../captures';
import { MATE_NAMES, nameOfMate } from '../mates/names';
import { playedOut, solversMoves, type Solution } from './puzzle';

export const LENGTHS = ['mate-in-1', 'mate-in-2', 'mate-in-3', 'mate-in-4', 'mate-in-5'] as const;
export const TACTICS = [
  'material',
  'free-piece',
  'fork',
  'discovered-check',
  'discovered-attack',
  'pin',
  'luring',
  'sacrifice',
  'quiet-move',
] as const;
export const THEMES = [...LENGTHS, ...TACTICS, ...MATE_NAMES];
export type Theme = (typeof THEMES)[number];

/** One of the solver's moves, with the reply to it. */
export interface Stroke {
  readonly before: Position;
  readonly ply: Ply;
  readonly after: Position;
  readonly reply: Ply | undefined;
}

const OFFICER_WORTH = 4;

export function strokesOf({ game, line }: Pick<Solution, 'game' | 'line'>): Stroke[] {
  const played = gameOfMoves(game.position, line);
  const positions = positionsOf(played);
  return played.plies.flatMap((ply, at) =>
    at % 2 === 0 ? { before: positions[at]!, ply, after: positions[at + 1]!, reply: played.plies[at + 1] } : [],
  );
}

export function isSacrifice({ before, ply, reply }: Stroke): boolean {
  return reply?.to === ply.to && netGain(before, ply) <= -2;
}

export function isQuiet({ ply, after }: Stroke): boolean {
  return ply.captured === undefined && !isInCheck(after);
}

function attacks({ board }: Position, attacker: Piece, victim: Piece | undefined): boolean {
  const [from, to] = [pointOf(board, attacker), victim === undefined ? undefined : pointOf(board, victim)];
  return from !== undefined && to !== undefined && reaches(board, { from, to });
}

/** Each is of a move and the solver's next, which takes an officer. */
const BLOWS: Partial<Record<Theme, (first: Stroke, next: Stroke) => boolean>> = {
  fork: ({ before, ply, after }, { ply: capture }) => {
    const victims = piecesOn(after.board).filter(({ piece, point }) => {
      if (sideOf(piece) !== after.turn || !attacks(after, ply.piece, piece)) return false;
      if (roleOf(piece) === 'general') return true;
      const pays = netGain({ ...after, turn: before.turn }, { from: ply.to, to: point }) > 0;
      return worthAt(after, point) >= OFFICER_WORTH && pays;
    });
    return (
      capture.piece === ply.piece && victims.length >= 2 && victims.some(({ piece }) => piece === capture.captured)
    );
  },
  'discovered-check': ({ ply, after }, { ply: capture }) =>
    checkers(after.board, after.turn).some((point) => point !== ply.to) &&
    capture.piece === ply.piece &&
    attacks(after, ply.piece, capture.captured),
  'discovered-attack': ({ before, ply, after }, { ply: capture }) =>
    capture.piece !== ply.piece &&
    !attacks(before, capture.piece, capture.captured) &&
    attacks(after, capture.piece, capture.captured),
  pin: ({ after }, { ply: capture }) =>
    !isInCheck(after) &&
    pieceAt(after.board, capture.to) === capture.captured &&
    POINTS.some((to) => reaches(after.board, { from: capture.to, to }) && !isLegal(after, { from: capture.to, to })),
};

/** The reply has to leave a point that it guarded, and the solver's next move goes there. */
function lures({ before, ply, reply }: Stroke, next: Stroke): boolean {
  if (reply?.to !== ply.to || next.ply.to === ply.to || roleOf(reply.piece) === 'general') return false;
  const guards = ({ board }: Position, from: number): boolean =>
    reaches(
      board.map((piece, point) => (point === next.ply.to ? next.ply.piece : piece)),
      { from, to: next.ply.to },
    );
  return guards({ ...before, turn: opposite(before.turn) }, reply.from) && !guards(next.after, reply.to);
}

export function themesOf(solution: Solution): Theme[] {
  const strokes = strokesOf(solution);
  const pairs = strokes.slice(1).map((next, at) => [strokes[at]!, next] as const);
  const isMate = solution.goal === 'mate';
  const found = new Set<string | undefined | false>([
    isMate ? LENGTHS[solversMoves(solution.line) - 1] : 'material',
    isMate && nameOfMate(playedOut(solution)),
    !isMate && strokes.length === 1 && 'free-piece',
    pairs.some(([first, next]) => lures(first, next)) && 'luring',
    strokes.some(isSacrifice) && 'sacrifice',
    isMate && strokes.length > 1 && isQuiet(strokes[0]!) && 'quiet-move',
  ]);
  const wins = isMate ? [] : pairs.filter(([, next]) => worthAt(next.before, next.ply.to) >= OFFICER_WORTH);
  return THEMES.filter((theme) => found.has(theme) || wins.some(([first, next]) => BLOWS[theme]?.(first, next)));
}
