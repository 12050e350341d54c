import { describe, expect, test } from 'vitest';
import { builtInEngine } from '../../../main/engine/built-in';
import { thinkingWith } from '../../../shared/engine/requests';
import { accuracyOf } from '../../../shared/engine/review/accuracy';
import { findFault } from '../../../shared/engine/review/faults';
import { spoilsOf } from '../../../shared/engine/review/material';
import { betterLineOf, withReview } from '../../../shared/engine/review/notes';
import { makeReason, parseReason } from '../../../shared/engine/review/reasons';
import { Reviewer } from '../../../shared/engine/review/reviewer';
import { makeIccs } from '../../../shared/notation/iccs';
import { parseAnnotation } from '../../../shared/records/annotation';
import { parsePgn } from '../../../shared/records/read-pgn';
import { mainLine } from '../../../shared/records/record';
import { makePgn } from '../../../shared/records/write-pgn';
import { START_FEN } from '../../../shared/rules/fen';
import { ODDS } from '../../../shared/rules/odds';
import { roleOf } from '../../../shared/rules/pieces';
import { rule } from '../../../shared/rules/referee';
import { onCleanup } from '../../support/command';
import { ENGINE_FOLDER } from '../../support/engines';
import { gameOf, moveOf, valueOf } from '../../support/xiangqi';

const SCREEN_HORSES = 'h2e2 h9g7 h0g2 i9h9 i0h0 b9c7';
const recordOf = (moves: string, fen = START_FEN, tags = '') => parsePgn(`${tags}[FEN "${fen}"]\n${moves}`);

function newThink() {
  const engine = builtInEngine(ENGINE_FOLDER);
  onCleanup(() => engine.close());
  return thinkingWith(engine, () => false);
}

async function review(moves: string, fen?: string, tags?: string, think = newThink()) {
  return valueOf(await new Reviewer(recordOf(moves, fen, tags), think, 'quick').review(() => {}));
}

describe('the last move of each is a planted fault', () => {
  test.each([
    ['a chariot for a cannon', START_FEN, `${SCREEN_HORSES} h0h7`, { kind: 'loses', role: 'chariot', price: 'cannon' }],
    [
      'a chariot for nothing',
      START_FEN,
      `${SCREEN_HORSES} a0a2 a6a5 a3a4 a5a4 a2a3`,
      { kind: 'loses', role: 'chariot' },
    ],
    ['a free chariot left alone', START_FEN, `${SCREEN_HORSES} h0h7 a6a5`, { kind: 'misses-free', role: 'chariot' }],
    ['a mate allowed', START_FEN, 'h2e2 i6i5 e2e6 a9a8 b2b4 a6a5', { kind: 'allows-mate', moves: 1 }],
    ['a mate missed', START_FEN, 'h2e2 i6i5 e2e6 a9a8 b2b4 a6a5 a3a4', { kind: 'misses-mate', moves: 1 }],
    ['a cannon thrown away at chariot odds', ODDS.chariot, 'h2e2 h9g7 e2e6', { kind: 'loses', role: 'cannon' }],
    ['a mate only put off, in a won game', '4k4/R8/9/9/9/p8/9/9/9/1R1K5 w', 'b0b1', { kind: 'misses-mate', moves: 1 }],
    [
      'a chariot given away, in a won game',
      '2bakab2/9/9/9/9/9/9/2N3N2/4A4/R1BAK1B1R w',
      'a0a7',
      { kind: 'loses', role: 'chariot' },
    ],
    [
      'a horse given away, in a lost game',
      '1rbakab2/9/2n6/9/9/9/9/9/4A4/2BAK1B1N w',
      'i0h2 b9b6 h2i4 b6h6 i4g5 e9e8 g5h3',
      { kind: 'loses', role: 'horse' },
    ],
    ['a horse in a drawn ending', '2b1kab2/4a4/9/9/8n/9/9/5N3/4A4/2BAK1B2 w', 'f2g4', { kind: 'loses', role: 'horse' }],
    [
      'a horse beside two chariots',
      '2b1kab2/4a4/9/9/8r/9/9/6N2/4A4/R1BAK1B2 w',
      'g2i3',
      { kind: 'loses', role: 'horse' },
    ],
    ['a last chariot', '2b1kab2/4a4/9/9/8r/9/9/9/4A4/R1BAK1B2 w', 'a0a5', { kind: 'loses', role: 'chariot' }],
    [
      'a chariot in a game that stays drawn',
      '2bakab2/9/8r/9/9/9/9/B3B4/4A4/3AK1N2 b',
      'i7i1',
      { kind: 'loses', role: 'chariot' },
    ],
  ])('%s', async (_name, fen, moves, expected) => {
    const note = (await review(moves, fen)).notes.at(-1)!;
    const reason = parseReason(note.why)!;
    expect([note.judgement, reason]).toMatchObject([expect.stringMatching(/mistake|blunder/), expected]);

    // The board bears the words out.
    const played = moves.split(' ');
    const answered = gameOf([...played, ...reason.replies.map(makeIccs)], fen);
    const instead = gameOf([...played.slice(0, -1), ...betterLineOf(note).map(makeIccs)], fen);
    const taken = ({ plies }: typeof answered) =>
      plies.slice(played.length - 1).flatMap(({ captured }) => (captured === undefined ? [] : roleOf(captured)));
    if ('role' in reason) expect(taken(reason.kind === 'loses' ? answered : instead)).toContain(reason.role);
    else expect(rule(reason.kind === 'allows-mate' ? answered : instead, null)).toBeDefined();
  });

  test('a check that loses by repetition', async () => {
    const moves = 'a8a9 f9f8 a9a8 f8f9 a8a9 f9f8 a9a8 f8f9';
    const { notes } = await review(moves, '5k3/R8/9/9/9/2r6/9/9/4A4/3K5 w', '[Rules "wxf"]\n');
    expect(notes.at(-2)).toMatchObject({ why: 'repeats', judgement: expect.any(String) });
  });
});

test.each([
  ['the cannon behind the pawn', 'c3c4 b7c7 h2e2 c9e7'],
  ['its mirror image', 'g3g4 h7g7 b2e2 g9e7'],
  ['screen horses by another order', 'h2e2 b9c7 h0g2 h9g7 i0h0 i9h9 c3c4 g6g5'],
])('%s is theory', async (_name, moves) =>
  expect((await review(moves)).notes.slice(1).map(({ judgement }) => judgement)).toEqual(
    moves.split(' ').map(() => 'book'),
  ),
);

test.each([
  ['a third repetition', START_FEN, `${'h0g2 h9g7 g2h0 g7h9 '.repeat(2)} 1-0`],
  ['more repetitions', ODDS.horse, `${'h0g2 h9g7 g2h0 g7h9 '.repeat(4)} h0g2 0-1`],
  [
    'the move count',
    'rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/R1BAKABNR w - - 96 70',
    'h0g2 h9g7 g3g4 c6c5 g2f4 b9c7 0-1',
  ],
])('a game that %s did not end is not judged as if it had', async (_name, fen, moves) => {
  const { notes } = await review(moves, fen);
  expect(notes.filter(({ why }) => /draws|repeats/.test(why ?? ''))).toEqual([]);
  expect(notes.filter(({ score }) => !('cp' in score) || (fen !== START_FEN && score.cp > -50))).toEqual([]);
});

test('either of two mates is no fault', async () => {
  for (const mate of ['a1d1', 'b0d0'])
    expect((await review(mate, '3k5/9/9/9/9/9/9/9/R8/1R2K4 w')).notes[1].judgement).toBeUndefined();
});

test('a review is the same every time, whatever its engine did before, and survives being saved', async () => {
  const [moves, think] = [`${SCREEN_HORSES} h0h7 a6a5 h7g7 b7g7 e2e6`, newThink()];
  const first = await review(moves, undefined, undefined, think);
  await think({ fen: START_FEN, moves: [], rules: null, ms: 30, lines: 3 });
  expect([await review(moves, undefined, undefined, think), await review(moves)]).toEqual([first, first]);

  const record = recordOf(moves);
  const { root } = parsePgn(makePgn({ ...record, root: withReview(record.root, first.notes) }));
  const notes = [root, ...mainLine(root)].map(({ comment }) => parseAnnotation(comment));
  expect(notes).toMatchObject(first.notes.map(({ better: _better, ...note }) => ({ ...note, text: '' })));
  expect(withReview(root, first.notes)).toEqual(root);
  expect(accuracyOf(record.start, notes.slice(0, 7))).toEqual({ red: 100, black: 100 });
  expect(accuracyOf(record.start, notes.slice(0, 8))).toEqual({
    red: expect.toSatisfy((percent) => percent < 85),
    black: 100,
  });
});

test('a capture that the better line makes too is not said to be missed', () => {
  const seen = (cp: number, line: string) => ({ score: { cp }, line: line.split(' ').map(moveOf) });
  const game = gameOf([], '3a1k3/4a4/9/9/R3r4/4P4/9/N7r/4A4/3AK4 w');
  const [before, after] = [seen(400, 'e4e5 i2i0 e1f0 i0f0 e0e1'), seen(0, 'i2a2')];
  expect(findFault({ game, rules: null, move: moveOf('a5e5'), before, after, handicap: 0 })?.reason).toMatchObject({
    kind: 'loses',
    role: 'horse',
  });
});

test('an even exchange wins nothing', () => {
  const { position } = gameOf([]);
  expect(spoilsOf(position, ['h2h9', 'i9h9'].map(moveOf))).toEqual({ won: [], lost: [], balance: 0 });
  expect(spoilsOf(position, ['h2h9'].map(moveOf))).toMatchObject({ won: [{ role: 'horse' }], balance: 4 });
});

test.each(['loses chariot horse h7h0 g2h0', 'allows-mate 2 b4e4', 'misses-free cannon', 'weakens a0a1', 'repeats'])(
  'the reason "%s" reads back',
  (text) => expect(makeReason(parseReason(text)!)).toBe(text),
);

test.each(['', 'loses', 'loses dragon', 'allows-mate many', 'sulks'])('"%s" is no reason', (text) =>
  expect(parseReason(text)).toBeUndefined(),
);
