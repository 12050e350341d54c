// Turns a draft into a record by playing its moves.
import { appended } from '../lists';
import { makeIccs } from '../notation/iccs';
import { boardOf } from '../rules/board';
import { POINTS } from '../rules/points';
import { isLegal, play, START, type Move, type Position } from '../rules/position';
import { faultIn, unchecked } from '../rules/setup';
import type { Draft, DraftBranch, DraftNode } from './draft';
import { MAX_PLIES_IN_LINE, type MoveWarning, type Warning } from './faults';
import type { Branch, GameRecord, Glyph, MoveNode } from './record';
import { DIALECTS, isMoveShaped, meanings, type Dialect } from './spelling';

export interface ReadGame {
  readonly record: GameRecord;
  readonly warnings: readonly Warning[];
}

interface Growing {
  comment: string;
  children: MoveNode[];
  glyphs?: readonly Glyph[];
}

const MAX_WARNINGS = 20;
/** Looking ahead may cost this many moves for each that the game has, which keeps reading linear. */
const LOOKAHEAD = { perMove: 50, atLeast: 5000, depth: 100 };

function isOnTheBoard({ from, to }: Move): boolean {
  return from in POINTS && to in POINTS;
}

function textOf({ move }: DraftNode): string {
  return 'text' in move ? move.text : isOnTheBoard(move) ? makeIccs(move) : '?';
}

/** What is left of a line that could not be played, as words for a comment. */
function remainsOf(first: DraftNode): string {
  const words = ['[?]'];
  for (const stack = [first]; stack.length > 0;) {
    const node = stack.pop()!;
    words.push(textOf(node), ...(node.glyphs ?? []), ...(node.comment ? [`(${node.comment})`] : []));
    for (let index = node.children.length - 1; index >= 0; index--) stack.push(node.children[index]!);
  }
  return words.join(' ');
}

/** One attempt at a game, in one dialect. */
class Replay {
  readonly root: Growing;
  readonly warnings: Warning[] = [];
  moves = 0;
  private lookedAhead = 0;

  constructor(
    draft: DraftBranch,
    start: Position,
    private readonly dialect: Dialect,
  ) {
    this.root = { comment: draft.comment, children: [] };
    const pending = [{ draft, branch: this.root, position: start, ply: 0, isMain: true }];
    for (let next = pending.pop(); next; next = pending.pop()) {
      const { branch, position, ply } = next;
      const { children } = next.draft;
      for (const child of children) {
        const isMain = next.isMain && child === children[0];
        const move =
          ply < MAX_PLIES_IN_LINE
            ? this.choose(position, child, isMain)
            : this.warn({ code: 'too-long', line: child.line });
        if (!move) {
          branch.comment += `${branch.comment && '\n'}${remainsOf(child)}`;
          continue;
        }
        const node: Growing & Move = { from: move.from, to: move.to, comment: child.comment, children: [] };
        if (child.glyphs) node.glyphs = child.glyphs;
        branch.children = appended(branch.children, node);
        this.moves++;
        if (child.children.length > 0)
          pending.push({ draft: child, branch: node, position: play(position, move), ply: ply + 1, isMain });
      }
    }
  }

  /** A move that fits two pieces is a sign of the right dialect as much as one that fits one. */
  get fit(): number {
    return this.moves + this.warnings.filter(({ code }) => code === 'ambiguous').length;
  }

  private candidates(position: Position, { move }: DraftNode): Move[] {
    if ('text' in move) return meanings(position, move, this.dialect);
    return isOnTheBoard(move) && isLegal(position, move) ? [move] : [];
  }

  private choose(position: Position, node: DraftNode, isMain: boolean): Move | undefined {
    const moves = this.candidates(position, node);
    if (moves.length === 1) return moves[0];
    const spelling = 'text' in node.move ? node.move : undefined;
    const warn = (code: MoveWarning['code']): undefined =>
      this.warn({
        code,
        text: textOf(node).slice(0, 40),
        round: position.round,
        side: position.turn,
        isInVariation: !isMain,
        line: node.line,
      });
    if (moves.length === 0) return warn(!spelling || isMoveShaped(spelling) ? 'illegal' : 'unreadable');

    const reaches = moves.map((move) => this.reach(play(position, move), node.children[0], 0));
    const [best, rival] = moves.filter((_, index) => reaches[index] === Math.max(...reaches));
    if (!rival) return best;
    // Leaving out 前 is a habit that favours the front piece. Algebraic has no such habit.
    if (!spelling?.clues && !spelling?.vietnamese) return warn('ambiguous');
    warn('guessed');
    return best;
  }

  /** How many moves of the line from `first` can be played. */
  private reach(start: Position, first: DraftNode | undefined, depth: number): number {
    let [position, count] = [start, 0];
    for (let node = first; node; node = node.children[0], count++) {
      if (++this.lookedAhead > LOOKAHEAD.atLeast + LOOKAHEAD.perMove * this.moves || depth > LOOKAHEAD.depth) break;
      const moves = this.candidates(position, node);
      if (moves.length === 0) break;
      const [here, next] = [position, node.children[0]];
      if (moves.length > 1)
        return count + 1 + Math.max(...moves.map((move) => this.reach(play(here, move), next, depth + 1)));
      position = play(position, moves[0]!);
    }
    return count;
  }

  /** Gives no move, for the caller to hand on. */
  private warn(warning: Warning): undefined {
    if (this.warnings.length <= MAX_WARNINGS)
      this.warnings.push(this.warnings.length < MAX_WARNINGS ? warning : { code: 'more' });
  }
}

function replayInBestDialect(draft: DraftBranch, start: Position): Replay {
  let best = new Replay(draft, start, DIALECTS[0]!);
  const isWritten = draft.children.some(({ move }) => 'text' in move);
  for (const dialect of isWritten ? DIALECTS.slice(1) : []) {
    if (best.warnings.every(({ code }) => code === 'guessed')) break;
    const other = new Replay(draft, start, dialect);
    if (other.fit > best.fit) best = other;
  }
  return best;
}

export function replay({ tags, result, setup, root, warnings, line }: Draft): ReadGame {
  if (setup && !setup.ok) {
    const comment = [root.comment, ...root.children.map(remainsOf)].filter(Boolean).join('\n');
    const unplayed: Branch = { comment, children: [] };
    const record = { tags, result, start: { ...START, board: boardOf([]) }, root: unplayed };
    return { record, warnings: [{ code: 'bad-fen', fault: setup.error, line }, ...warnings] };
  }
  const start = setup ? unchecked(setup.value) : START;
  // An empty board is a heading in a book.
  const fault = setup && setup.value.pieces.length > 0 ? faultIn(start) : undefined;
  const played = replayInBestDialect(root, start);
  const oddities: Warning[] = fault ? [{ code: 'odd-position', fault, line }] : [];
  return {
    record: { tags, result, start, root: played.root },
    warnings: [...oddities, ...played.warnings, ...warnings],
  };
}
