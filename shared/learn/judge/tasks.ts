// The things that one move can be asked to do.
import { withMove, type Game } from '../../rules/game';
import { pointsBetween } from '../../rules/geometry';
import { checkers } from '../../rules/illegal';
import { generalPoint, isInCheck, isSameMove, legalMoves, type Move, type Position } from '../../rules/position';
import { losingRepeats, WXF_RULES } from '../../rules/referee';
import { opposite } from '../../rules/sides';
import { bestCapture, isCapture, netGain, worthAt } from '../captures';

interface Played {
  readonly game: Game;
  readonly before: Position;
  readonly move: Move;
  readonly after: Position;
}

/** Which of the four answers to a check a move is. */
function answerOf({ before: { board, turn }, move: { from, to } }: Played): string {
  const [general, attackers] = [generalPoint(board, turn), checkers(board, turn)];
  if (attackers.includes(to)) return 'take';
  if (from === general) return 'step';
  return attackers.some((attacker) => pointsBetween(attacker, general)?.includes(from)) ? 'unscreen' : 'block';
}

const TESTS = {
  check: ({ after }) => isInCheck(after),
  'safe-check': ({ after }) => isInCheck(after) && !bestCapture(after),
  'step-away': (played) => answerOf(played) === 'step',
  'take-checker': (played) => answerOf(played) === 'take',
  block: (played) => answerOf(played) === 'block',
  unscreen: (played) => answerOf(played) === 'unscreen',
  'take-free': ({ before, move }) => isCapture(before, move) && netGain(before, move) === worthAt(before, move.to),
  'take-best': ({ before, move }) => netGain(before, move) === netGain(before, bestCapture(before)!),
  save: ({ after }) => !bestCapture(after),
  guard: ({ before, move, after }) =>
    !bestCapture(after) && bestCapture({ ...before, turn: opposite(before.turn) })?.to !== move.from,
  vary: ({ game, move, after }) =>
    !bestCapture(after) && !losingRepeats(game, WXF_RULES).some((losing) => isSameMove(move, losing.move)),
} satisfies Record<string, (played: Played) => boolean>;

export type Task = keyof typeof TESTS;

export function fulfils(task: Task, game: Game, move: Move): boolean {
  return TESTS[task]({ game, before: game.position, move, after: withMove(game, move)!.position });
}

export function answersTo(task: Task, game: Game): Move[] {
  return legalMoves(game.position).filter((move) => fulfils(task, game, move));
}
