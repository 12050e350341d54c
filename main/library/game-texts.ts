// A PGN file as the texts of its games, so that one can be changed while the others stay exactly as they were written.
import { readFileSync } from 'node:fs';
import type { Draft } from '../../shared/records/draft';
import { decodeText, guessEncoding } from '../../shared/records/encoding';
import { readPgn, TAG_LINE } from '../../shared/records/read-pgn';

export interface GameText {
  readonly text: string;
  readonly draft: Draft;
}

export function* gameTextsIn(path: string): Generator<GameText> {
  const bytes = readFileSync(path);
  const whole = decodeText(bytes, guessEncoding(bytes));
  let from = 0;
  for (const draft of readPgn(whole)) {
    const to = draft.endsAt ?? whole.length;
    yield { text: whole.slice(from, to), draft };
    from = to;
  }
}

/** A game with no tags is given one, or after a game that has some it would be taken for an advertisement. */
export function joinGames(texts: readonly string[]): string {
  return texts.map((text) => `${TAG_LINE.test(text) ? '' : '[Game "Chinese Chess"]\n'}${text.trim()}\n`).join('\n');
}
