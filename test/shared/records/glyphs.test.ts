import { expect, test } from 'vitest';
import { mergeNotes, unmergeNotes } from '../../../shared/records/merge-notes';
import { parsePgn } from '../../../shared/records/read-pgn';
import type { Branch } from '../../../shared/records/record';
import { makePgn } from '../../../shared/records/write-pgn';
import { applyEdit, newStudy, type Edit } from '../../../shared/rooms/study/edits';
import { outline, readOne } from '../../support/records';

const marks = (root: Branch) => outline(root, true);
const treeOf = (moves: string) => parsePgn(`[Red "a"]\n${moves}`).root;

test.each([
  ['1. C2=5!? h8+7??2. H2+3!!!', 'h2e2 !? h9g7 ?? h0g2 !!'],
  ['1. 炮二平五！ 马８进７ ？！', 'h2e2 ! h9g7 ?!'],
  ['1. h2e2 $14 $1 $2 $14 h9g7$146 $0', 'h2e2 ! $14 h9g7 $146'],
  ['1. h2e2 {good} $1 (1. c3c4 ±) h9g7 -+ 2. h0g2 =', 'h2e2 ! {good} (c3c4 $16) h9g7 $19 h0g2 $10'],
  ['1. h2e2 h9g7\nBuy it now !', 'h2e2 h9g7'],
])('%j is read as %j, and again once written in any notation', (text, expected) => {
  const { record, warnings } = readOne(text);
  expect([marks(record.root), warnings]).toEqual([expected, []]);
  for (const notation of ['simplified', 'wxf', 'iccs'] as const)
    expect(marks(parsePgn(makePgn(record, notation)).root)).toBe(expected);
});

test('a verdict is written on its move, and other glyphs by number', () => {
  expect(makePgn(readOne('1. h2e2 $16 $5').record)).toContain('1. 炮二平五!? $16\n');
});

test.each([
  ['h2e2 h9g7?', 'h2e2! h9g7', 'h2e2 ! h9g7 ?'],
  ['h2e2 $14', 'h2e2! $14 $146', 'h2e2 ! $14 $146'],
  ['h2e2!', 'h2e2?', undefined],
])('copies with %j and %j merge into %j', (ours, theirs, expected) => {
  const merged = mergeNotes(treeOf(ours), treeOf(theirs));
  expect(merged && marks(merged)).toBe(expected);
});

test('a copy with fewer glyphs adds nothing, and undoing a merge takes out only what it added', () => {
  const marked = treeOf('h2e2! $14');
  expect(mergeNotes(marked, treeOf('h2e2!'))).toBe(marked);
  const [before, merged, now] = ['h2e2 $14 h9g7', 'h2e2! $14 h9g7?', 'h2e2! $14 h9g7??'].map(treeOf);
  expect(marks(unmergeNotes(now, before, merged))).toBe('h2e2 $14 h9g7 ??');
});

test.each<[Edit, string]>([
  [{ kind: 'verdict', path: [0], verdict: '?!' }, 'h2e2 ?! $14 (h2e2 h9g7)'],
  [{ kind: 'verdict', path: [0], verdict: null }, 'h2e2 $14 (h2e2 h9g7)'],
  [{ kind: 'promote', path: [1, 0] }, 'h2e2 ! $14 h9g7'],
  [
    {
      kind: 'review',
      notes: [{ score: { cp: 0 } }, { score: { cp: -900 }, judgement: 'blunder', better: 'c3c4' }],
    },
    '{[%eval 0.00]} h2e2 ! $14 {[%eval -9.00][%judged blunder]} (c3c4) (h2e2 h9g7)',
  ],
])('the edit %j of a marked move gives %s', (edit, expected) => {
  const study = applyEdit(newStudy(parsePgn('[Red "a"]\nh2e2! $14 (h2e2 h9g7)')), edit);
  expect(marks(study.record.root)).toBe(expected);
});
