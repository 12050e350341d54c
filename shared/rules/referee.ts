import { EMPTY } from './board';
import { positionsOf, withMove, type Game } from './game';
import { hashOf } from './hash';
import { PIECES, roleOf } from './pieces';
import { hasLegalMove, isInCheck, legalMoves, type Move, type Position } from './position';
import { earlierOccurrences, judgeRepetition, type Offence, type RepetitionRule } from './repetition';
import { opposite, SIDES, type Side } from './sides';

export interface Rules {
  readonly repetition: RepetitionRule;
  /** The game is drawn after this many plies without a capture. */
  readonly quietLimit: number;
  /** At most this many of a side's own checks count towards its claim of that draw. */
  readonly checkCap: number;
}

export const WXF_RULES: Rules = { repetition: 'wxf', quietLimit: 100, checkCap: 10 };

export const RULINGS = [
  'checkmate',
  'stalemate',
  'perpetual-check',
  'perpetual-chase',
  'repetition',
  'no-attackers',
  'move-count',
] as const;

export interface Ruling {
  /** `null` for a draw. */
  readonly winner: Side | null;
  readonly reason: (typeof RULINGS)[number];
}

const CAN_ATTACK = PIECES.map((piece) => !['general', 'advisor', 'elephant'].includes(roleOf(piece)));

/** No position can stand for a third time in fewer. */
const SHORTEST_REPETITION = 8;

function hasAttackers({ board }: Position): boolean {
  return board.some((piece) => piece !== EMPTY && CAN_ATTACK[piece]);
}

function isMoveCountReached(game: Game, { quietLimit, checkCap }: Rules): boolean {
  const { quietPlies } = game.position;
  if (quietPlies < quietLimit) return false;
  const checked = positionsOf(game).slice(1).slice(-quietPlies).filter(isInCheck);
  return SIDES.some((claimant) => {
    const checks = checked.filter(({ turn }) => turn !== claimant).length;
    return quietPlies - Math.max(0, checks - checkCap) >= quietLimit;
  });
}

/** Where the span begins, if the position has stood at least `times` times. */
function repeatedSince(game: Game, times: number): number | undefined {
  return earlierOccurrences(game)[times - 2];
}

/** Whether the game is over by the rules alone. Without `rules`, only having no move ends it. */
export function rule(game: Game, rules: Rules | null): Ruling | undefined {
  const { position } = game;
  if (!hasLegalMove(position)) {
    return { winner: opposite(position.turn), reason: isInCheck(position) ? 'checkmate' : 'stalemate' };
  }
  if (!rules) return undefined;

  const firstPly = position.quietPlies >= SHORTEST_REPETITION ? repeatedSince(game, 3) : undefined;
  if (firstPly !== undefined) {
    const offence = judgeRepetition(game, firstPly, rules.repetition);
    return offence ? { winner: opposite(offence.side), reason: offence.kind } : { winner: null, reason: 'repetition' };
  }
  if (!hasAttackers(position)) return { winner: null, reason: 'no-attackers' };
  return isMoveCountReached(game, rules) ? { winner: null, reason: 'move-count' } : undefined;
}

/** The positions since the last capture that have stood twice. No other can stand a third time within two plies. */
function seenTwice(game: Game): Position[] {
  const recent = positionsOf(game).slice(-1 - game.position.quietPlies);
  const hashes = recent.map(hashOf);
  return recent.filter((_, at) => hashes.indexOf(hashes[at]!) < at);
}

/** The game after each quiet move that puts a piece where one of the `goals` has one. */
function stepsTowards(game: Game, goals: readonly Position[]): Game[] {
  const { position } = game;
  return legalMoves(position)
    .filter(({ to }) => position.board[to] === EMPTY && goals.some(({ board }) => board[to] !== EMPTY))
    .flatMap((move) => withMove(game, move) ?? []);
}

function offenceIn(game: Game, times: number, repetition: RepetitionRule): Offence | undefined {
  const firstPly = repeatedSince(game, times);
  return firstPly === undefined ? undefined : judgeRepetition(game, firstPly, repetition);
}

/** The moves that lose by repetition at once, or let the opponent's reply complete it. */
export function losingRepeats(game: Game, { repetition }: Rules): { readonly move: Move; readonly offence: Offence }[] {
  const goals = game.position.quietPlies + 2 >= SHORTEST_REPETITION ? seenTwice(game) : [];
  if (goals.length === 0) return [];
  return stepsTowards(game, goals).flatMap((next) => {
    for (const line of [next, ...stepsTowards(next, goals)]) {
      const offence = offenceIn(line, 3, repetition);
      if (offence?.side === game.position.turn) return [{ move: next.plies.at(-1)!, offence }];
    }
    return [];
  });
}

/** The offence that will lose the game if it goes on: once a position has come round again, and always before a losing move. */
export function loomingOffence(game: Game, rules: Rules): Offence | undefined {
  return losingRepeats(game, rules)[0]?.offence ?? offenceIn(game, 2, rules.repetition);
}
