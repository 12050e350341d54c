// The ten lessons that come with Chuhe: a term, from the first move to a whole game.
import { idOfStep } from '../../learn/course/steps';
import type { StepKey } from '../../learn/course/course';
import { idOf } from '../../learn/puzzles/bundled';
import { puzzlesOn } from '../../learn/puzzles/choice';
import type { Theme } from '../../learn/puzzles/themes';
import type { Item } from './item';

/** A step of the course, or the easiest puzzle on a theme. */
type Part = StepKey | `${string}-${1 | 2}` | { readonly puzzle: Theme };

const PLANS = {
  'straight-movers': [
    'board-lines',
    'board-river',
    'chariot-straight',
    'chariot-blocked',
    'chariot-takes',
    'cannon-slides',
    'cannon-jumps',
    'cannon-find-screen',
  ],
  'horse-and-pawn': [
    'horse-shape',
    'horse-tour',
    'horse-leg',
    'horse-round',
    'horse-takes',
    'pawn-forward',
    'pawn-sideways',
    'pawn-takes',
  ],
  palace: [
    'board-palace',
    'general-step',
    'general-palace',
    'advisor-slant',
    'advisor-corners',
    'elephant-field',
    'elephant-eye',
    'elephant-team',
  ],
  taking: [
    'take-chariot',
    'take-cannon',
    'take-unguarded',
    'save-horse',
    'guard-chariot',
    'worth-chariot',
    'worth-trade',
    { puzzle: 'free-piece' },
  ],
  check: [
    'check-chariot',
    'check-cannon',
    'check-horse',
    'answer-step',
    'answer-take',
    'answer-block',
    'answer-unscreen',
    'facing-pin',
  ],
  'first-mates': [
    'mate-chariots',
    'mate-pawns',
    'mate-cannon',
    'mate-horse',
    'stalemate-pawn',
    'facing-generals-1',
    'double-chariot-1',
    { puzzle: 'mate-in-1' },
  ],
  'cannon-mates': [
    'horse-cannon-1',
    'horse-cannon-2',
    'double-cannon-1',
    'double-cannon-2',
    'smothered-palace-1',
    'iron-bolt-1',
    { puzzle: 'horse-cannon' },
    { puzzle: 'double-cannon' },
  ],
  'horse-mates': [
    'trough-horse-1',
    'trough-horse-2',
    'corner-horse-1',
    'angler-horse-1',
    'octagon-horse-1',
    'flank-tiger-1',
    { puzzle: 'corner-horse' },
    { puzzle: 'angler-horse' },
  ],
  tactics: [
    'fork-horse',
    'fork-chariot',
    'discovered-cannon',
    'pin-horse',
    'uncover-cannon',
    'lure-gain',
    { puzzle: 'fork' },
    { puzzle: 'discovered-check' },
  ],
  starting: [
    'open-horse',
    'open-chariot',
    'open-cannon',
    'open-cannon-guarded',
    'open-defend',
    'open-screen',
    'trap-bait',
    'trap-mate',
  ],
} as const satisfies Record<string, readonly Part[]>;

export type ReadyKey = keyof typeof PLANS;
export const READY_KEYS = Object.keys(PLANS) as ReadyKey[];

export function readyItems(key: ReadyKey): Item[] {
  return PLANS[key].map((part: Part) => ({
    id: typeof part === 'string' ? idOfStep({ key: part }) : idOf(puzzlesOn(part.puzzle)[0]!),
  }));
}
