// One go at an exercise, as it is shown: each move, the reply to it, and a wrong one taken back.
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { NoAnswer } from '../../../shared/engine/requests';
import type { Merit } from '../../../shared/engine/review/merits';
import { begin, type Attempt, type Exercise, type Slip, type Verdict } from '../../../shared/learn/exercise';
import { judge, nextMove } from '../../../shared/learn/judge/judge';
import type { Stars } from '../../../shared/learn/progress/entries';
import { starsEarned } from '../../../shared/learn/progress/stars';
import { withMove, withoutLast, type Game } from '../../../shared/rules/game';
import { isLegal, type Move } from '../../../shared/rules/position';
import { playSound, playTones, soundMove, type Tone } from '../../services/sounds';
import { useThinking } from '../../services/thinking';
import { pageTime } from '../../ui/time';

export type Remark =
  | { readonly kind: 'right' | 'lost' | 'idea' }
  | { readonly kind: 'solved'; readonly stars: Stars; readonly merit: Merit | undefined }
  | { readonly kind: 'wrong'; readonly slip: Slip; readonly move: Move; readonly replies: readonly Move[] }
  | { readonly kind: 'piece' | 'move'; readonly move: Move }
  | { readonly kind: 'unjudged'; readonly why: NoAnswer };

export interface Going {
  readonly attempt: Attempt;
  /** What is on the board, which runs ahead of the attempt while a move is judged. */
  readonly shown: Game;
  readonly phase: 'showing' | 'thinking' | 'ready' | 'over';
  readonly remark: Remark | undefined;
  /** The attempt before each of the solver's moves. */
  readonly past: readonly Attempt[];
}

export interface AttemptEvents {
  /** How many of the moves that lead in are played out first. */
  readonly leadIn: number;
  /** No stars for the first miss, and then what the solution earns. */
  readonly onStars: (stars: Stars) => void;
  /** A wrong move has been shown and taken back. */
  readonly onSlip?: (() => void) | undefined;
  /** Each move as it is judged, with the game that it leaves. */
  readonly onJudged?: ((game: Game, verdict: Verdict) => void) | undefined;
}

export interface Trying extends Going {
  readonly play: (move: Move) => void;
  readonly hint: () => void;
  readonly takeBack: () => void;
}

const PAUSES = { lead: 550, reply: 380, refutation: 1000 };
const CHIME: readonly Tone[] = [
  [659, 0.1, 0.25, 0.07],
  [988, 0.2, 0.45, 0.07],
];

export function useAttempt(exercise: Exercise, { leadIn, ...events }: AttemptEvents): Trying {
  const think = useThinking();
  const shownPlies = Math.min(leadIn, exercise.game.plies.length);
  const [going, setGoing] = useState<Going>(() => ({
    attempt: begin(exercise),
    shown: shownPlies > 0 ? withoutLast(exercise.game, shownPlies) : exercise.game,
    phase: shownPlies > 0 ? 'showing' : 'ready',
    remark: undefined,
    past: [],
  }));
  const latestEvents = useRef(events);
  const life = useRef({ isOver: false, helps: 0, hasMissed: false, hasIdea: false });
  useEffect(() => void (latestEvents.current = events));
  const { attempt, phase, remark, past } = going;
  const change = (changes: Partial<Going>): void => setGoing((now) => ({ ...now, ...changes }));

  /** It never settles once the screen has gone, which ends whatever was being shown. */
  function whileHere<Value>(work: Promise<Value>): Promise<Value> {
    return new Promise((resolve) => void work.then((value) => life.current.isOver || resolve(value)));
  }
  const pause = (ms: number): Promise<void> => whileHere(new Promise((resolve) => pageTime.schedule(ms, resolve)));

  function show(shown: Game): void {
    change({ shown });
    soundMove(shown.position, shown.plies.at(-1));
  }

  function miss(): void {
    if (!life.current.hasMissed) latestEvents.current.onStars(0);
    life.current.hasMissed = true;
  }

  // Whatever was under way when the screen was hidden has ended, so this also starts it afresh.
  const leadOn = useEffectEvent(async () => {
    for (let left = exercise.game.plies.length - going.shown.plies.length - 1; left >= 0; left--) {
      await pause(PAUSES.lead);
      show(withoutLast(exercise.game, left));
    }
    if (phase !== 'over') change({ phase: 'ready', shown: attempt.game });
  });
  useEffect(() => {
    const current = life.current;
    current.isOver = false;
    queueMicrotask(() => void leadOn());
    return () => void (current.isOver = true);
  }, []);

  async function refute(after: Game, replies: readonly Move[]): Promise<void> {
    playSound('refused');
    let game = after;
    for (const reply of replies) {
      // A review's replies come from a comment, which anyone may have edited.
      if (!isLegal(game.position, reply)) break;
      await pause(PAUSES.reply);
      show((game = withMove(game, reply)!));
    }
    await pause(PAUSES.refutation);
    change({ shown: attempt.game, phase: 'ready' });
    latestEvents.current.onSlip?.();
  }

  async function play(move: Move): Promise<void> {
    const after = withMove(attempt.game, move)!;
    change({ phase: 'thinking', remark: undefined });
    show(after);
    const shownFor = pause(PAUSES.reply);
    const verdict = await whileHere(judge(exercise, attempt, move, think));
    if (verdict.kind === 'unjudged') return change({ shown: attempt.game, phase: 'ready', remark: verdict });
    latestEvents.current.onJudged?.(verdict.kind === 'wrong' ? after : verdict.attempt.game, verdict);
    if (verdict.kind === 'wrong') {
      life.current.helps++;
      miss();
      change({ phase: 'showing', remark: { ...verdict, move } });
      return refute(after, verdict.replies);
    }
    const { kind, attempt: next, merit } = verdict;
    const stars = starsEarned(exercise, next, life.current.helps);
    // It is recorded before the reply is shown, since the screen may be left meanwhile.
    if (kind === 'solved') latestEvents.current.onStars(stars);
    if (kind === 'lost') miss();
    if (next.game.plies.length > after.plies.length) {
      await shownFor;
      show(next.game);
    }
    if (kind === 'solved') playTones(CHIME);
    change({
      attempt: next,
      shown: next.game,
      phase: kind === 'right' ? 'ready' : 'over',
      remark: kind === 'solved' ? { kind, stars, merit } : { kind },
      past: [...past, attempt],
    });
  }

  /** The idea, then the piece, then the move. */
  async function hint(): Promise<void> {
    if (remark?.kind === 'move') return;
    if (!life.current.hasIdea) {
      life.current.hasIdea = true;
      life.current.helps++;
      return change({ remark: { kind: 'idea' } });
    }
    change({ phase: 'thinking' });
    const move = await whileHere(nextMove(exercise, attempt, think));
    if (!move.ok) return change({ phase: 'ready', remark: { kind: 'unjudged', why: move.error } });
    life.current.helps++;
    miss();
    change({
      phase: 'ready',
      attempt: attempt.plan.length > 0 ? attempt : { ...attempt, plan: [move.value] },
      remark: { kind: remark?.kind === 'piece' ? 'move' : 'piece', move: move.value },
    });
  }

  function takeBack(): void {
    const before = past.at(-1);
    if (!before) return;
    life.current.helps++;
    change({ attempt: before, shown: before.game, phase: 'ready', remark: undefined, past: past.slice(0, -1) });
  }

  return { ...going, play: (move) => void play(move), hint: () => void (phase === 'ready' && hint()), takeBack };
}
