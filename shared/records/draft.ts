// Every reader gives a draft: a game as its file has it, before any move has been tried on a board.
import { appended } from '../lists';
import type { Result } from '../result';
import type { FenFault } from '../rules/fen';
import type { Move } from '../rules/position';
import type { Setup } from '../rules/setup';
import type { Warning } from './faults';
import type { GameResult, Glyph, Tags } from './record';
import type { Spelling } from './spelling';

export interface DraftBranch {
  comment: string;
  children: DraftNode[];
}

export interface DraftNode extends DraftBranch {
  readonly move: Spelling | Move;
  readonly line: number | undefined;
  glyphs?: readonly Glyph[];
}

export interface Draft {
  readonly tags: Tags;
  readonly result: GameResult;
  /** Missing for the usual start. */
  readonly setup: Result<Setup, FenFault> | undefined;
  readonly root: DraftBranch;
  readonly warnings: readonly Warning[];
  /** Whether its moves are numbered, which prose would not be. */
  readonly isNumbered?: boolean;
  /** Where the game begins in a text file. */
  readonly line?: number;
  /** Where the next one begins in a PGN's text. */
  readonly endsAt?: number;
  /** Its own part of a PGN's text, without the titles and advertisements around it. */
  readonly span?: { readonly from: number; readonly to: number; readonly hasResult: boolean };
  /** How much of a long file has been read with it, from 0 to 1. */
  readonly progress?: number;
}

export function newBranch(): DraftBranch {
  return { comment: '', children: [] };
}

export function addMove(parent: DraftBranch, move: Spelling | Move, line?: number): DraftNode {
  const node = { move, line, comment: '', children: [] };
  parent.children = appended(parent.children, node);
  return node;
}

/** Chinese paragraphs begin with wide spaces, so only narrow ones are trimmed. */
export function tidyComment(text: string): string {
  let [from, to] = [0, text.length];
  while (from < to && text.charCodeAt(from) <= 32) from++;
  while (to > from && text.charCodeAt(to - 1) <= 32) to--;
  return text.slice(from, to).replace(/\r\n?/g, '\n');
}

export function addComment(branch: DraftBranch, text: string): void {
  const comment = tidyComment(text);
  if (comment) branch.comment = branch.comment ? `${branch.comment}\n${comment}` : comment;
}
