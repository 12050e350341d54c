import { expect, test } from 'vitest';
import { parsePgn } from '../../../../shared/records/read-pgn';
import { makePgn } from '../../../../shared/records/write-pgn';
import { applyEdit, newStudy, type Edit } from '../../../../shared/rooms/study/edits';
import { outline } from '../../../support/records';
import { moveOf } from '../../../support/xiangqi';

const sequel: Edit = { kind: 'sequel', path: [0, 0], move: moveOf('h0g2') };
const edited = (moves: string, edits: Edit[]) => edits.reduce(applyEdit, newStudy(parsePgn(`[Red "a"]\n${moves}`)));

test.each<[string, Edit[], number[]]>([
  ['h2e2 h9g7 {end} (h9g7 h0g2)', [sequel], [0, 1, 0]],
  ['h2e2 h9g7 {end} h0g2', [sequel, { kind: 'promote', path: [0, 1, 0] }], [0, 0, 0]],
  ['h2e2 h9g7 {end}', [sequel, { kind: 'delete', path: [0, 1, 0] }], [0, 0]],
  ['h2e2', [sequel, { kind: 'delete', path: [0, 0] }], [0]],
])('moves after a game’s end give %s', (expected, edits, path) => {
  const study = edited('h2e2 h9g7 {end} 1-0', edits);
  expect([outline(parsePgn(makePgn(study.record)).root), study.path]).toEqual([expected, path]);
});

test('a review leaves the study at the same move, though it puts a better line before it', () => {
  const notes = [{ score: { cp: 0 } }, { score: { cp: -900 }, better: 'c3c4' }];
  const { record, path } = edited('h2e2 (g3g4) *', [
    { kind: 'comment', path: [1], comment: 'here', isTyping: true },
    { kind: 'review', notes },
  ]);
  expect([path, record.root.children[2].comment]).toEqual([[2], 'here']);
});
