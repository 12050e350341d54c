// A PGN file as it lies on the disk, and where each game is in it.
import type { Draft } from '../../shared/records/draft';
import { decodeText, guessEncoding, type Encoding } from '../../shared/records/encoding';
import { readPgn } from '../../shared/records/read-pgn';
import type { GameResult } from '../../shared/records/record';

export interface Span {
  readonly from: number;
  readonly to: number;
  readonly hasResult: boolean;
}

export interface GameText extends Span {
  /** Without the titles and advertisements around it. */
  readonly text: string;
  readonly result: GameResult;
}

export interface PgnFile {
  readonly bytes: Buffer;
  readonly encoding: Encoding;
  readonly text: string;
  readonly games: readonly GameText[];
}

export function* gamesOf(whole: string): Generator<GameText & { readonly draft: Draft }> {
  for (const draft of readPgn(whole)) {
    const { from, to, hasResult } = draft.span!;
    yield { from, to, hasResult, text: whole.slice(from, to), result: draft.result, draft };
  }
}

export function gameTextsOf(whole: string): GameText[] {
  return Array.from(gamesOf(whole), ({ draft: _draft, ...game }) => game);
}

export function textOf(bytes: Uint8Array): string {
  return decodeText(bytes, guessEncoding(bytes));
}
