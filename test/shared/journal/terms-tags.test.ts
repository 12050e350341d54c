import { expect, test } from 'vitest';
import { recordOfTable } from '../../../shared/journal/played';
import { refiled } from '../../../shared/journal/refile';
import { termsTags, withoutTermsTags } from '../../../shared/journal/terms-tags';
import { parsePgn } from '../../../shared/records/read-pgn';
import { rulesOf } from '../../../shared/records/rules-tag';
import { makePgn } from '../../../shared/records/write-pgn';
import { DEFAULT_TERMS } from '../../../shared/rooms/game/terms';
import { WXF_RULES } from '../../../shared/rules/referee';
import { Sitting, timed } from '../../support/table';
import { RED_MATES } from '../../support/xiangqi';

const recordOf = ({ table }: Sitting) => recordOfTable(table, '2026-01-02');

test.each([
  [{}, { TimeControl: '-' }],
  [timed('increment', 600, 0), { TimeControl: '600' }],
  [timed('increment', 600, 5), { TimeControl: '600+5' }],
  [timed('move-cap', 600, 60), { TimeControl: '600', MoveCap: '60' }],
  [timed('overtime', 0, 30), { TimeControl: '0', Overtime: '30' }],
  [timed('overtime', 600, 30, 300), { RedTimeControl: '600', BlackTimeControl: '300', Overtime: '30' }],
])('the clock %j is written as %j', (terms, tags) => {
  expect(termsTags({ ...DEFAULT_TERMS, ...terms })).toEqual({ Rules: expect.any(String), ...tags });
});

test('unequal times stay with their players when colours swap', () => {
  const sitting = new Sitting(timed('increment', 600, 5, 300)).play(...RED_MATES);
  for (const token of ['first', 'second']) sitting.offer(token, 'rematch');
  expect(recordOf(sitting).tags).toMatchObject({ RedTimeControl: '300+5', BlackTimeControl: '600+5' });
});

test.each([[WXF_RULES], [{ repetition: 'casual', quietLimit: 120, checkCap: 0 } as const], [null]])(
  'the rules %j come back from the PGN',
  (rules) => expect(rulesOf(parsePgn(makePgn(recordOf(new Sitting({ rules })))).tags)).toEqual(rules),
);

test.each([
  [' Casual ', { ...WXF_RULES, repetition: 'casual' }],
  ['AXF, Quiet-Plies = 120', { ...WXF_RULES, quietLimit: 120 }],
  ['wxf quiet-plies=many colour=green', WXF_RULES],
  ['中国象棋协会', WXF_RULES],
])('the tag "%s" is read as %j', (Rules, rules) => expect(rulesOf({ Rules })).toEqual(rules));

test('a game that a release filed as unfinished gains its terms with its result, and keeps its notes', () => {
  const sitting = new Sitting(timed('increment', 600, 5)).play('h2e2');
  const unfinished = recordOf(sitting);
  const released = makePgn({ ...unfinished, tags: withoutTermsTags(unfinished.tags) }).replace('平五', '平五 {mine}');
  sitting.act('second', { kind: 'resign', side: null });
  const { tags, root } = parsePgn(refiled(released, recordOf(sitting), false)!);
  expect([tags, root.children[0].comment]).toMatchObject([recordOf(sitting).tags, 'mine']);
});

test('a board with no move that is paired again on other terms keeps none of the old', () => {
  const filed = makePgn(recordOf(new Sitting(timed('move-cap', 600, 60))));
  const { tags } = parsePgn(refiled(filed, recordOf(new Sitting(timed('increment', 300, 3))), true)!);
  expect([tags.TimeControl, tags.MoveCap]).toEqual(['300+3', undefined]);
});
