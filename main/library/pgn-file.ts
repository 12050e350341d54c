// A PGN file as it lies on the disk, and where each game is in it.
import { readFileSync } from 'node:fs';
import type { Draft } from '../../shared/records/draft';
import { decodeText, guessEncoding, type Encoding } from '../../shared/records/encoding';
import { readPgn } from '../../shared/records/read-pgn';

export interface GameText {
  /** Without the titles and advertisements around it. */
  readonly text: string;
  readonly from: number;
  readonly to: number;
  readonly hasResult: boolean;
}

export interface PgnFile {
  readonly bytes: Buffer;
  readonly encoding: Encoding;
  readonly text: string;
  readonly games: readonly (GameText & Pick<Draft, 'tags' | 'result'>)[];
}

export function* gamesOf(whole: string): Generator<GameText & { readonly draft: Draft }> {
  for (const draft of readPgn(whole)) {
    const span = draft.span!;
    yield { ...span, text: whole.slice(span.from, span.to), draft };
  }
}

export function textOf(bytes: Uint8Array): string {
  return decodeText(bytes, guessEncoding(bytes));
}

export function gameTextsIn(path: string): ReturnType<typeof gamesOf> {
  return gamesOf(textOf(readFileSync(path)));
}

export function parsePgnFile(bytes: Buffer): PgnFile {
  const encoding = guessEncoding(bytes);
  const text = decodeText(bytes, encoding);
  const games = Array.from(gamesOf(text), ({ draft: { tags, result }, ...game }) => ({ ...game, tags, result }));
  return { bytes, encoding, text, games };
}
