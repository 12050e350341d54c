// Reviews a game. With our own engine, every search is limited by nodes and starts afresh, so the review is the same every time.
import { makeIccs } from '../../notation/iccs';
import { isInBook } from '../../openings/book';
import { mainLine, type GameRecord } from '../../records/record';
import { rulesOf } from '../../records/rules-tag';
import type { Result } from '../../result';
import { gameOfMoves } from '../../rules/game';
import { isSameMove, legalMoves, type Move } from '../../rules/position';
import type { Rules } from '../../rules/referee';
import type { Appraisal } from '../answers';
import { appraiseEnd, rulesFitting } from '../endings';
import { requestFor, Unanswered, unlessUnanswered, type Effort, type NoAnswer, type Think } from '../requests';
import { handicapOf, LEAST_LOSS } from './chances';
import { chancesLostBy, findFault, leadLost, type Choice, type Fault } from './faults';
import type { ReviewNote } from './notes';
import { makeReason } from './reasons';

export const THOROUGHNESS = ['quick', 'deep'] as const;
export type Thoroughness = (typeof THOROUGHNESS)[number];

/** Every position gets a `first` look, and those around a doubtful move a `second`. */
const EFFORTS: Readonly<Record<Thoroughness, Record<'first' | 'second', Effort>>> = {
  quick: { first: { nodes: 50_000, ms: 200 }, second: { nodes: 200_000, ms: 600 } },
  deep: { first: { nodes: 500_000, ms: 1200 }, second: { nodes: 2_000_000, ms: 4000 } },
};

const BETTER_LINE_PLIES = 7;
/** A first look can hide a fault, so a move is doubted at this share of an inaccuracy. */
const DOUBTED_SHARE = 0.7;
/** No second look would excuse a move that loses this much. */
const PLAIN_DROP = 400;
const FIRST_LOOKS_SHARE = 0.7;

export interface Review {
  /** Of the start, and then of each move. */
  readonly notes: readonly ReviewNote[];
  /** The engine's choice in place of each move. */
  readonly best: readonly Move[];
}

function isDoubtful(choice: Choice): boolean {
  const fault = findFault(choice);
  if (!fault) return chancesLostBy(choice) >= DOUBTED_SHARE * LEAST_LOSS.inaccuracy;
  const { reason } = fault;
  return 'moves' in reason ? reason.moves > 2 : reason.kind === 'weakens' || leadLost(choice) < PLAIN_DROP;
}

export class Reviewer {
  private readonly moves: readonly Move[];
  private readonly rules: Rules | null;
  private readonly efforts: (typeof EFFORTS)[Thoroughness];

  constructor(
    private readonly record: GameRecord,
    private readonly think: Think,
    thoroughness: Thoroughness,
  ) {
    this.moves = mainLine(record.root);
    this.rules = rulesFitting(record);
    this.efforts = EFFORTS[thoroughness];
  }

  /** `onProgress` is given a share of the work, from 0 to 1. */
  review(onProgress: (share: number) => void): Promise<Result<Review, NoAnswer>> {
    return unlessUnanswered(this.reviewAll(onProgress));
  }

  private async reviewAll(onProgress: (share: number) => void): Promise<Review> {
    const { moves, efforts } = this;
    const appraiseAt = (ply: number, effort: Effort): Promise<Appraisal> =>
      this.appraise(moves.slice(0, ply), effort, ply === moves.length);
    const appraisals: Appraisal[] = [];
    for (let ply = 0; ply <= moves.length; ply++) {
      onProgress((FIRST_LOOKS_SHARE * ply) / (moves.length + 1));
      appraisals.push(await appraiseAt(ply, efforts.first));
    }
    const handicap = handicapOf(this.record.start, appraisals[0]!.score);
    const choiceAt = (ply: number): Choice => ({
      ...this.situationAt(ply),
      move: moves[ply]!,
      before: appraisals[ply]!,
      after: appraisals[ply + 1]!,
      handicap,
    });
    const isTheory = moves.map((move, ply) => isInBook(this.situationAt(ply).game.position, move));

    const lookedAgain = new Set<number>();
    for (let ply = 0, furthest = 0; ply < moves.length; ply++) {
      furthest = Math.max(furthest, ply);
      onProgress(FIRST_LOOKS_SHARE + ((1 - FIRST_LOOKS_SHARE) * furthest) / moves.length);
      const owed = [ply, ply + 1].filter((at) => !lookedAgain.has(at));
      if (isTheory[ply] || owed.length === 0 || !isDoubtful(choiceAt(ply))) continue;
      for (const at of owed) appraisals[at] = await appraiseAt(at, efforts.second);
      for (const at of owed) lookedAgain.add(at);
      // What was seen there may cast doubt on the move before.
      if (ply > 0 && owed.includes(ply)) ply -= 2;
    }

    // From the end, since a check changes the score before its move, which is the score after the one before.
    for (let ply = moves.length - 1; ply >= 0; ply--)
      if (!isTheory[ply]) appraisals[ply] = (await this.crossCheck(choiceAt(ply))).before;

    const notes: ReviewNote[] = [{ score: appraisals[0]!.score }];
    for (const ply of moves.keys()) {
      const choice = choiceAt(ply);
      const { score } = choice.after;
      const fault = !isTheory[ply] && findFault(choice);
      notes.push(
        fault ? { score, ...noteOf(fault, choice) } : isTheory[ply] ? { score, judgement: 'book' } : { score },
      );
    }
    return { notes, best: moves.map((move, ply) => appraisals[ply]!.line[0] ?? move) };
  }

  /** The search after a move sees a ply further than the one before it. A fault stands only if the better move bears that look too. */
  private async crossCheck(choice: Choice): Promise<Choice> {
    const { game, before } = choice;
    if (!findFault(choice) || !isDoubtful(choice) || 'mate' in before.score) return choice;
    const after = await this.appraise([...game.plies, before.line[0]!], this.efforts.second, true);
    const isWorse = leadLost({ ...choice, after }) > 0;
    return isWorse ? { ...choice, before: { score: after.score, line: [before.line[0]!, ...after.line] } } : choice;
  }

  private situationAt(ply: number): Pick<Choice, 'game' | 'rules'> {
    return { game: gameOfMoves(this.record.start, this.moves.slice(0, ply)), rules: this.rules };
  }

  /** A line that is over at its end is scored by the game's own rules, and never by an engine. */
  private async appraise(moves: readonly Move[], effort: Effort, isEnd = false): Promise<Appraisal> {
    const { start, tags } = this.record;
    const game = gameOfMoves(start, moves);
    const ended = isEnd && appraiseEnd(game, this.rules);
    if (ended) return ended;
    // Where repeating ends nothing, the past would only show the engine draws that are not there.
    const asked = this.rules
      ? { start, moves, rules: this.rules }
      : { start: { ...game.position, quietPlies: 0 }, moves: [], rules: rulesOf(tags) };
    const answer = await this.think(requestFor(asked, effort));
    if (!answer.ok) throw new Unanswered(answer.error);
    const { best, lines } = answer.value;
    if (lines[0]) return { score: lines[0].score, line: isSameMove(best, lines[0].moves[0]) ? lines[0].moves : [best] };
    // Some engines give no score for a forced move.
    if (legalMoves(game.position).length > 1) throw new Unanswered({ code: 'no-score', detail: '' });
    const next = await this.appraise([...moves, best], effort, true);
    return { score: next.score, line: [best, ...next.line] };
  }
}

function noteOf({ judgement, reason, provenIn }: Fault, { before }: Choice): Omit<ReviewNote, 'score'> {
  const better = before.line.slice(0, Math.max(BETTER_LINE_PLIES, provenIn ?? 0));
  return { judgement, why: makeReason(reason), better: better.map(makeIccs).join(' ') };
}
