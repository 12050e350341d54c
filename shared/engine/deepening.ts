// A whole search: one depth after another, until a limit is reached.
import type { Game } from '../rules/game';
import { isSameMove, type Move } from '../rules/position';
import type { Rules } from '../rules/referee';
import type { Oversight } from './answers';
import { mateIn, VALUES } from './encoding';
import type { Machine, Pace, Pausable } from './machine';

export interface Limits {
  readonly depth?: number | undefined;
  readonly nodes?: number | undefined;
  readonly ms?: number | undefined;
  /** No further depth is begun after so many. */
  readonly enoughNodes?: number | undefined;
  readonly enoughMs?: number | undefined;
}

export interface Task extends Limits {
  readonly game: Game;
  readonly rules: Rules | null;
  readonly lines?: number | undefined;
  readonly banned?: readonly Move[] | undefined;
  readonly oversight?: Oversight | undefined;
}

export interface FoundLine {
  /** For the side to move. */
  readonly value: number;
  readonly depth: number;
  readonly moves: readonly Move[];
}

export interface Finding {
  /** Best first. There are none if there is no legal move. */
  readonly lines: readonly FoundLine[];
  readonly nodes: number;
}

export interface Overseer {
  readonly now: () => number;
  readonly pace?: Pace | undefined;
  /** Told after each whole depth. */
  readonly onDepth?: ((finding: Finding) => void) | undefined;
}

export const MAX_DEPTH = 64;
const FIRST_MARGIN = 18;
const NARROW_FROM_DEPTH = 4;

/** Searches around the last depth's value, widening the window until the value falls inside it. */
function* findLine(
  machine: Machine,
  depth: number,
  rank: number,
  last: FoundLine | undefined,
  pace: Pace,
): Pausable<FoundLine | undefined> {
  const guess = last?.value ?? 0;
  const isNarrow = depth >= NARROW_FROM_DEPTH && Math.abs(guess) < VALUES.leastWin;
  let margin = isNarrow ? FIRST_MARGIN + (Math.abs(guess) >> 4) : 2 * VALUES.infinite;
  let [alpha, beta] = [guess - margin, guess + margin];
  let found: FoundLine | undefined;
  for (; ; margin *= 2) {
    const window = { alpha: Math.max(alpha, -VALUES.infinite), beta: Math.min(beta, VALUES.infinite) };
    const value = yield* machine.search(depth, rank, window, pace);
    if (value > window.alpha) found = { value, depth, moves: machine.bestLine() };
    if (machine.hasStopped || (value > alpha && value < beta)) return found;
    if (value <= alpha) [alpha, beta] = [value - margin, (alpha + beta) >> 1];
    else beta = value + margin;
  }
}

/** A mate this far inside the depth will not get any shorter. */
function isSettled({ value, depth }: FoundLine): boolean {
  return depth > 10 + 4 * Math.abs(mateIn(value) ?? Infinity);
}

/** The first depth is always finished, so there is a move whatever the limits. */
export function* deepen(machine: Machine, task: Task, { now, pace, onDepth }: Overseer): Pausable<Finding> {
  const { depth: mostDepth = MAX_DEPTH, ms = Infinity, enoughMs = ms, nodes = Infinity, enoughNodes = nodes } = task;
  const begun = now();
  let lines: FoundLine[] = [];
  const keepPace: Pace = () => (lines.length === 0 ? 'go-on' : now() - begun >= ms ? 'stop' : (pace?.() ?? 'go-on'));
  machine.setGame(task.game, task.rules);
  const lineCount = Math.min(task.lines ?? 1, machine.beginSearch(task.banned ?? [], task.oversight));

  for (let depth = 1; lineCount > 0 && depth <= Math.min(Math.max(1, mostDepth), MAX_DEPTH); depth++) {
    const deeper: FoundLine[] = [];
    for (let rank = 0; rank < lineCount && !machine.hasStopped; rank++) {
      const line = yield* findLine(machine, depth, rank, lines[rank], keepPace);
      if (line) deeper.push(line);
    }
    if (machine.hasStopped) {
      // Lines of different depths cannot be compared, but a single one may have found a better move.
      const [best] = deeper;
      if (lineCount === 1 && best && !isSameMove(best.moves[0]!, lines[0]!.moves[0])) lines = deeper;
      break;
    }
    lines = deeper.sort((one, other) => other.value - one.value);
    onDepth?.({ lines, nodes: machine.nodes });
    if (machine.nodes >= enoughNodes || now() - begun >= enoughMs) break;
    // Whoever asks for a depth expects to be told of it.
    if (task.depth === undefined && lines.every(isSettled)) break;
    machine.limitNodes(nodes);
  }
  return { lines, nodes: machine.nodes };
}

/** For a thread that has nothing else to hear. */
export function searchThrough(machine: Machine, task: Task, now: () => number): Finding {
  const work = deepen(machine, task, { now });
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
