// Judges one move from an engine's view of the positions before and after it.
import { JUDGEMENTS, type Judgement } from '../../records/annotation';
import type { Score } from '../../records/score';
import { withMove, type Game } from '../../rules/game';
import { isSameMove, type Move } from '../../rules/position';
import { losingRepeats, rule, type Rules } from '../../rules/referee';
import type { Side } from '../../rules/sides';
import type { Appraisal } from '../answers';
import { chancesLost, LEAST_LOSS } from './chances';
import { beyond, isSparse, spoilsOf, WORTH, worthOf, type Capture, type Spoils } from './material';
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

interface Grounds {
  readonly reason: Reason;
  /** How many plies of the better line it takes to bear the reason out. */
  readonly provenIn?: number | undefined;
}

export interface Fault extends Grounds {
  readonly judgement: Judgement;
}

/** A reason that may be worth showing whatever the chances were, at no less than `least`. */
interface Finding extends Grounds {
  readonly least?: Judgement | undefined;
}

/** A person can be expected to see a `short` mate, and to care about a `long` one. */
const MATE = { short: 3, long: 7 };
/** What the engine must think that a piece was worth, or it was a sacrifice. */
const MATERIAL_DROP = { usual: 150, inSparseEnding: 10 };
/** So far behind, walking into a mate only shortens the game. */
const HOPELESS = 700;
const OFFICERS_WORTH = 3;
const SHOWN_REPLIES = 9;
/** How far to look for the reason of a large fault that nothing nearer explains. */
const DISTANT_PLIES = 14;

/** In how many moves a side mates, or if negative is mated. */
export function mateFor(side: Side, score: Score): number | undefined {
  return 'mate' in score ? (side === 'red' ? score.mate : -score.mate) : undefined;
}

/** One scale for leads and mates, on which a mate one move sooner is a pawn better. */
export function leadOf(side: Side, score: Score): number {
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
  const grounds = { reason: { kind: 'misses-mate', moves, replies: [] }, provenIn: 2 * moves - 1 } as const;
  if (still <= 0)
    return { ...grounds, least: moves <= MATE.short ? 'mistake' : moves <= MATE.long ? 'inaccuracy' : undefined };
  // The mate is only put off, by this move and however many more it now takes.
  const delay = still + 1 - moves;
  if (delay <= 0 || moves > MATE.short) return undefined;
  return { ...grounds, least: moves === 1 || delay > 1 ? 'mistake' : 'inaccuracy' };
}

function priceAmong([dearest]: readonly Capture[]): Capture['role'] | undefined {
  return dearest && dearest.role !== 'pawn' ? dearest.role : undefined;
}

function describeLoss({ role, ply }: Capture, { won }: Spoils, { line }: Appraisal): Grounds | undefined {
  // A pawn that goes later on is seldom the point.
  if (role === 'pawn' && ply > 1) return undefined;
  const price = priceAmong(won.filter((each) => WORTH[each.role] < WORTH[role]));
  const paidAt = won.find((each) => each.role === price)?.ply ?? 0;
  return { reason: { kind: 'loses', role, price, replies: line.slice(0, Math.max(ply, paidAt)) } };
}

function describeMiss({ role, ply }: Capture, { lost }: Spoils): Grounds | undefined {
  if (role === 'pawn' && ply > 0) return undefined;
  const isFree = ply === 0 && !lost.some((each) => each.ply === 1 || each.role !== 'pawn');
  const price = priceAmong(lost.filter((each) => WORTH[each.role] < WORTH[role]));
  const paidAt = lost.find((each) => each.role === price)?.ply ?? 0;
  const reason = { kind: isFree ? 'misses-free' : 'misses-winning', role, price, replies: [] } as const;
  return { reason, provenIn: Math.max(ply, paidAt) + 1 };
}

/** What both lines win, or both lose, is not the move's doing. */
function findMaterial(choice: Choice, reach?: number): Finding | undefined {
  const { game, move, before, after } = choice;
  const [played, best] = [
    spoilsOf(game.position, [move, ...after.line], reach),
    spoilsOf(game.position, before.line, reach),
  ];
  const [lost, missed] = [beyond(played.lost, best.lost), beyond(best.won, played.won)];
  const loss = worthOf(lost) - worthOf(beyond(played.won, best.won));
  const miss = worthOf(missed) - worthOf(beyond(best.lost, played.lost));
  const isLoss = loss >= miss;
  const stake = Math.min(loss + miss, Math.max(loss, miss));
  const grounds = stake > 0 && (isLoss ? describeLoss(lost[0]!, played, after) : describeMiss(missed[0]!, best));
  if (!grounds) return undefined;
  const isOutright = isLoss ? played.won.length === 0 : best.lost.length === 0;
  const drop = isOutright && isSparse(game.position) ? MATERIAL_DROP.inSparseEnding : MATERIAL_DROP.usual;
  if (stake < OFFICERS_WORTH || leadLost(choice) < drop) return grounds;
  return { ...grounds, least: !isLoss ? 'inaccuracy' : stake > WORTH.chariot - OFFICERS_WORTH ? 'blunder' : 'mistake' };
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
  const weakens: Grounds = { reason: { kind: 'weakens', replies: after.line.slice(0, 3) } };
  const distant = leadLost(choice) >= MATERIAL_DROP.usual ? findMaterial(choice, DISTANT_PLIES) : undefined;
  const { reason, provenIn } = findings.find(isPlain) ?? findings[0] ?? distant ?? weakens;
  const replies = reason.replies.slice(0, 'moves' in reason ? SHOWN_REPLIES : undefined);
  return { judgement, reason: { ...reason, replies }, provenIn };
}
