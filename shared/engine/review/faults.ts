// Judges one move from an engine's view of the positions before and after it.
import { JUDGEMENTS, type Judgement } from '../../records/annotation';
import type { Score } from '../../records/score';
import { withMove, type Game } from '../../rules/game';
import { isSameMove, type Move } from '../../rules/position';
import { losingRepeats, rule, type Rules } from '../../rules/referee';
import type { Side } from '../../rules/sides';
import type { Appraisal } from '../answers';
import { chancesLost, LEAST_LOSS } from './chances';
import { spoilsOf, WORTH, type Capture, type Spoils } from './material';
import type { Reason } from './reasons';

export interface Choice {
  /** Up to the move. */
  readonly game: Game;
  readonly rules: Rules | null;
  readonly move: Move;
  readonly before: Appraisal;
  readonly after: Appraisal;
  readonly handicap: number;
}

export interface Fault {
  readonly judgement: Judgement;
  readonly reason: Reason;
}

/** A reason that may be worth showing whatever the chances were, at no less than `least`. */
interface Finding {
  readonly reason: Reason;
  readonly least?: Judgement | undefined;
}

/** A person can be expected to see a `short` mate, and to care about a `long` one. */
const MATE = { short: 3, long: 7 };
/** What the engine must think that a piece was worth, or it was a sacrifice. */
const MATERIAL_DROP = 150;
/** So far behind, walking into a mate only shortens the game. */
const HOPELESS = 700;
const OFFICERS_WORTH = 3;
const SHOWN_REPLIES = 9;

/** In how many moves a side mates, or if negative is mated. */
export function mateFor(side: Side, score: Score): number | undefined {
  return 'mate' in score ? (side === 'red' ? score.mate : -score.mate) : undefined;
}

/** One scale for leads and mates, on which a mate one move sooner is a pawn better. */
function leadOf(side: Side, score: Score): number {
  const red = 'cp' in score ? score.cp : Math.sign(score.mate) * (12_000 - 100 * Math.abs(score.mate));
  return side === 'red' ? red : -red;
}

export function leadLost({ game, before, after }: Choice): number {
  return leadOf(game.position.turn, before.score) - leadOf(game.position.turn, after.score);
}

export function chancesLostBy({ game, before, after, handicap }: Choice): number {
  return chancesLost(before.score, after.score, game.position.turn, handicap);
}

function findRuling({ game, rules, move }: Choice): Finding | undefined {
  if (!rules) return undefined;
  if (losingRepeats(game, rules).some((each) => isSameMove(move, each.move)))
    return { reason: { kind: 'repeats', replies: [] } };
  return rule(withMove(game, move)!, rules)?.winner === null ? { reason: { kind: 'draws', replies: [] } } : undefined;
}

function findAllowedMate({ game, before, after }: Choice): Finding | undefined {
  const { turn } = game.position;
  const [moves, unavoidable] = [-(mateFor(turn, after.score) ?? 0), -(mateFor(turn, before.score) ?? 0)];
  if (moves <= 0 || (unavoidable > 0 && unavoidable < moves + MATE.short)) return undefined;
  const ifShort = leadOf(turn, before.score) > -HOPELESS ? 'blunder' : 'mistake';
  const least = moves <= MATE.short ? ifShort : moves <= MATE.long && unavoidable <= 0 ? 'inaccuracy' : undefined;
  return { reason: { kind: 'allows-mate', moves, replies: after.line.slice(0, 2 * moves - 1) }, least };
}

function findMissedMate({ game, before, after }: Choice): Finding | undefined {
  const { turn } = game.position;
  const [moves, still] = [mateFor(turn, before.score) ?? 0, mateFor(turn, after.score) ?? 0];
  if (moves <= 0) return undefined;
  const reason = { kind: 'misses-mate', moves, replies: [] } as const;
  if (still <= 0)
    return { reason, least: moves <= MATE.short ? 'mistake' : moves <= MATE.long ? 'inaccuracy' : undefined };
  // The mate is only put off, by this move and however many more it now takes.
  const delay = still + 1 - moves;
  if (delay <= 0 || moves > MATE.short) return undefined;
  return { reason, least: moves === 1 || delay > 1 ? 'mistake' : 'inaccuracy' };
}

function priceAmong([dearest]: readonly Capture[]): Capture['role'] | undefined {
  return dearest && dearest.role !== 'pawn' ? dearest.role : undefined;
}

function describeLoss({ won, lost }: Spoils, { line }: Appraisal): Reason | undefined {
  const [{ role, ply }] = lost as [Capture];
  // A pawn that goes later on is seldom the point.
  if (role === 'pawn' && ply > 1) return undefined;
  const price = priceAmong(won);
  return { kind: 'loses', role, price, replies: line.slice(0, Math.max(ply, price ? won[0]!.ply : 0)) };
}

function describeMiss({ won, lost }: Spoils): Reason | undefined {
  const [{ role, ply }] = won as [Capture];
  if (role === 'pawn' && ply > 0) return undefined;
  const isFree = ply === 0 && !lost.some((each) => each.ply === 1 || each.role !== 'pawn');
  return { kind: isFree ? 'misses-free' : 'misses-winning', role, price: priceAmong(lost), replies: [] };
}

function findMaterial(choice: Choice): Finding | undefined {
  const { game, move, before, after } = choice;
  const [played, best] = [spoilsOf(game.position, [move, ...after.line]), spoilsOf(game.position, before.line)];
  const swing = best.balance - played.balance;
  const isLoss = -played.balance >= best.balance;
  const stake = Math.min(swing, isLoss ? -played.balance : best.balance);
  const reason = stake > 0 && (isLoss ? describeLoss(played, after) : describeMiss(best));
  if (!reason) return undefined;
  if (stake < OFFICERS_WORTH || leadLost(choice) < MATERIAL_DROP) return { reason };
  return { reason, least: !isLoss ? 'inaccuracy' : stake > WORTH.chariot - OFFICERS_WORTH ? 'blunder' : 'mistake' };
}

export function findFault(choice: Choice): Fault | undefined {
  const { game, move, before, after } = choice;
  const hasWon = after.line.length === 0 && (mateFor(game.position.turn, after.score) ?? 0) > 0;
  if (!before.line[0] || isSameMove(move, before.line[0]) || hasWon) return undefined;
  const findings = [findRuling, findAllowedMate, findMissedMate, findMaterial].flatMap((find) => find(choice) ?? []);
  const lost = chancesLostBy(choice);
  const judgement = JUDGEMENTS.find((each) => lost >= LEAST_LOSS[each] || findings.some(({ least }) => least === each));
  if (!judgement) return undefined;
  // A mate too long to follow says less than the piece that goes first.
  const isPlain = ({ reason, least }: Finding): boolean =>
    !('moves' in reason) || (least !== undefined && reason.moves <= MATE.short);
  const reason = (findings.find(isPlain) ?? findings[0])?.reason ?? {
    kind: 'weakens',
    replies: after.line.slice(0, 3),
  };
  return {
    judgement,
    reason: { ...reason, replies: reason.replies.slice(0, 'moves' in reason ? SHOWN_REPLIES : undefined) },
  };
}
