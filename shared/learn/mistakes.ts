// A fault in a reviewed game, kept with all that it takes to try that move again.
import { handicapOf } from '../engine/review/chances';
import { parseReason } from '../engine/review/reasons';
import { parseAnnotation } from '../records/annotation';
import { mainLine, type GameRecord } from '../records/record';
import { makeFen, parseFen } from '../rules/fen';
import { gameOfMoves, newGame, withMove, type Game } from '../rules/game';
import { isLegal } from '../rules/position';
import { WXF_RULES, type Rules } from '../rules/referee';
import { REPETITION_RULES } from '../rules/repetition';
import * as z from '../schema';
import type { Exercise } from './exercise';
import { keyOf, makeMoves, parseMoves } from './puzzles/puzzle';

const text = (most: number): z.ZodMiniString<string> => z.string().check(z.maxLength(most));

export const mistakeSchema = z.object({
  id: text(40),
  /** The game since its last capture, which is as far back as the rules look. */
  fen: text(120),
  moves: text(1500),
  repetition: z.nullable(z.enum(REPETITION_RULES)),
  played: text(4),
  better: text(4),
  why: text(200),
  handicap: z.number(),
});
export type Mistake = z.infer<typeof mistakeSchema>;

const MOST_PLIES = 200;

/** The move at this ply has been judged a fault, and has the better one as its first alternative. */
export function mistakeAt({ start, root }: GameRecord, ply: number, rules: Rules | null): Mistake {
  const moves = mainLine(root);
  const [played, better] = (moves[ply - 1] ?? root).children;
  const { position } = gameOfMoves(start, moves.slice(0, ply));
  const from = Math.max(0, ply - Math.min(position.quietPlies + 1, MOST_PLIES));
  return {
    id: `mistake/${keyOf(position)}`,
    fen: makeFen(gameOfMoves(start, moves.slice(0, from)).position),
    moves: makeMoves(moves.slice(from, ply)),
    repetition: rules?.repetition ?? null,
    played: makeMoves([played!]),
    better: makeMoves([better!]),
    why: (parseAnnotation(played!.comment).why ?? '').slice(0, 200),
    handicap: handicapOf(start, parseAnnotation(root.comment).score),
  };
}

/** Nothing, if what was stored is no position with those moves. */
export function exerciseOfMistake({
  id,
  fen,
  moves,
  repetition,
  why,
  handicap,
  ...tried
}: Mistake): Exercise | undefined {
  const start = parseFen(fen);
  const game = parseMoves(moves).reduce<Game | undefined>(
    (soFar, move) => soFar && withMove(soFar, move),
    start.ok ? newGame(start.value) : undefined,
  );
  const [played, better] = parseMoves(`${tried.played} ${tried.better}`);
  if (!game || !played || !better || !isLegal(game.position, played) || !isLegal(game.position, better))
    return undefined;
  const rules = repetition && { ...WXF_RULES, repetition };
  return { id, game, rules, goal: { kind: 'better', played, reason: parseReason(why), handicap }, line: [better] };
}
