import type { FenFault } from '../rules/fen';
import type { Side } from '../rules/sides';

export const MAX_FILE_BYTES = 512 * 1024 * 1024;
export const MAX_MOVES_IN_GAME = 1_000_000;
/** Also the deepest that variations can nest, since each level needs a move. */
export const MAX_PLIES_IN_LINE = 10_000;

/** Why nothing could be read from a file. */
export type FileFault =
  | {
      readonly code:
        | 'empty'
        | 'too-large'
        | 'archive'
        | 'not-a-record'
        | 'western-chess'
        | 'old-cbl'
        | 'cut-short'
        | 'missing'
        | 'unreadable';
    }
  | { readonly code: 'bad-fen'; readonly fault: FenFault };

export interface MoveWarning {
  /** A move that is `guessed` fits two pieces and is kept; at any other, its line ends. */
  readonly code: 'unreadable' | 'illegal' | 'ambiguous' | 'guessed';
  readonly text: string;
  readonly round: number;
  readonly side: Side;
  readonly isInVariation: boolean;
}

/** Something in one game that was not read as it stood. `line` is the file's, in a text format. */
export type Warning = { readonly line?: number | undefined } & (
  | MoveWarning
  | { readonly code: 'cut-short' | 'open-comment' | 'stray-variation' | 'too-long' | 'too-many-moves' | 'more' }
  /** A `bad-fen` gives no position at all; an `odd-position` is played from as it stands. */
  | { readonly code: 'bad-fen' | 'odd-position'; readonly fault: FenFault }
);
