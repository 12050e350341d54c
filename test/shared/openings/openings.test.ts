import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { Converter } from 'opencc-js';
import { expect, test } from 'vitest';
import { openingName } from '../../../shared/i18n/openings/name';
import { makeIccs } from '../../../shared/notation/iccs';
import { bookMovesAt } from '../../../shared/openings/book';
import { ECCO } from '../../../shared/openings/ecco';
import { STANDARD_NAMES } from '../../../shared/openings/names';
import { NAMING_PLIES, openingOf } from '../../../shared/openings/opening';
import { LANGUAGES } from '../../../shared/owner/settings';
import { hashOf } from '../../../shared/rules/hash';
import { mirrorMove } from '../../../shared/rules/mirror';
import { ODDS } from '../../../shared/rules/odds';
import { isLegal, play, START } from '../../../shared/rules/position';
import { referenceFile } from '../../support/reference';
import { gameOf, moveOf, positionOf } from '../../support/xiangqi';

const CODES = Object.keys(STANDARD_NAMES);
const codeOf = (moves: string) => openingOf(START, gameOf(moves.split(' ')).plies);

test('an opening is named ever more closely as the game goes, on either wing', () => {
  const { plies } = gameOf('h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 c3c4 g6g5 h0h6 h7i7 h6g6 i7i8 b0c2 d9e8 c2d4'.split(' '));
  const expected = 'B00 B05 B05 B05 B05 C00 C00 C00 C30 C40 C40 C41 C42 C43 C44'.split(' ');
  for (const moves of [plies, plies.map(mirrorMove)])
    expect(moves.map((_, ply) => openingOf(START, moves.slice(0, ply + 1)))).toEqual(expected);
});

test.each([
  ['C00', 'h2e2 h9g7 h0g2 i9h9 i0h0 b9c7', 'h2e2 b9c7 h0g2 h9g7 i0h0 i9h9'],
  ['C30', 'h2e2 h9g7 h0g2 i9h9 i0h0 g6g5 h0h6 b9c7 c3c4', 'h2e2 b9c7 c3c4 g6g5 h0g2 h9g7 i0h0 i9h9 h0h6'],
  ['D20', 'h2e2 h7e7 h0g2 h9g7 i0h0 i9i8', 'h2e2 h7e7 h0g2 i9i8 i0h0 h9g7'],
  ['E42', 'c3c4 g6g5 b0c2 h9g7', 'c3c4 h9g7 b0c2 g6g5'],
])('%s is reached by either order', (code, one, other) => expect([codeOf(one), codeOf(other)]).toEqual([code, code]));

test('an odd first move is an irregular opening, and a game with no move or from another position has none', () => {
  expect([codeOf('e0e1'), openingOf(START, []), openingOf(positionOf(ODDS.horse), [moveOf('h2e2')])]).toEqual([
    'A00',
    undefined,
    undefined,
  ]);
});

test('every code is defined once, within the moves that are looked at', () => {
  expect(['A00', ...ECCO.match(/[A-E]\d\d(?= )/g)!].toSorted()).toEqual(CODES);
  expect(2 * Math.max(...ECCO.match(/@\d+/g)!.map((limit) => Number(limit.slice(1))))).toBeLessThanOrEqual(
    NAMING_PLIES,
  );
});

test('every code has a whole name in each language', () => {
  const simplify = Converter({ from: 'tw', to: 'cn' });
  for (const code of CODES) {
    expect(openingName(code, 'en') + openingName(code, 'vi')).not.toMatch(/\p{Script=Han}|[０-９]|undefined/u);
    expect(simplify(openingName(code, 'zh-Hant'))).toBe(STANDARD_NAMES[code]);
  }
  expect(LANGUAGES.map((language) => openingName('C00', language))).toEqual([
    'Central cannon v screen horses',
    '中炮对屏风马',
    '中炮對屏風馬',
    'Pháo đầu đối bình phong mã',
  ]);
});

test('every move of the book is legal, and a mirror image has the mirrored moves', () => {
  const reached = new Map([[hashOf(START), START]]);
  for (const position of reached.values()) {
    for (const move of bookMovesAt(position)) {
      if (!isLegal(position, move)) expect.unreachable(makeIccs(move));
      const next = play(position, move);
      reached.set(hashOf(next), next);
    }
  }
  expect(reached.size).toBeGreaterThan(20_000);
  const [right, left] = ['h2e2', 'b2e2'].map((move) => bookMovesAt(gameOf([move]).position));
  expect(left.map(makeIccs)).toEqual(right.map(mirrorMove).map(makeIccs));
});

const table = referenceFile('ecco.tsv');
if (table) {
  test('the codes and names are the published ones', () => {
    const rows = readFileSync(table, 'utf8')
      .trim()
      .split('\n')
      .slice(1)
      .map((row) => row.trim().split('\t'));
    const plain = (name: string) => name.normalize('NFKC');
    expect(CODES.map((code) => [code, plain(STANDARD_NAMES[code])])).toEqual(
      rows.map(([code, ...name]) => [code, plain(name.join(' '))]),
    );
  });
}

const [games, moves] = ['games.pgn.gz', 'moves.tsv.gz'].map((name) => referenceFile(`collection/${name}`));
if (games && moves) {
  // The limits were fitted to most of these games. The figure for those held out is in the benchmarks.
  test("nine in ten of the collection's games get the code that they bear, and 95 in 100 its family", () => {
    const read = (path: string) => gunzipSync(readFileSync(path)).toString();
    const lines = read(moves).split('\n');
    const pairs = read(games)
      .split(/^(?=\[Game )/m)
      .flatMap((text, index) => {
        const [code, played] = [/\[ECCO "([A-E]\d\d)"/.exec(text)?.[1], lines[index].split('\t')[3]];
        return code && played && index % 10 === 0
          ? { code, ours: openingOf(START, played.split(' ', NAMING_PLIES).map(moveOf))! }
          : [];
      });
    const agreeing = (signs: number) =>
      pairs.filter(({ code, ours }) => code.startsWith(ours.slice(0, signs))).length / pairs.length;
    expect([pairs.length > 4000, agreeing(3) > 0.9, agreeing(2) > 0.95]).toEqual([true, true, true]);
  });
}
