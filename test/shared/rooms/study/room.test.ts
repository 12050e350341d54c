import { describe, expect, test } from 'vitest';
import { withReview } from '../../../../shared/engine/review/notes';
import { lineOf, type GameRecord } from '../../../../shared/records/record';
import { sizeOf, STUDY_LIMITS, type Change } from '../../../../shared/rooms/study/board';
import { editsOfReview } from '../../../../shared/rooms/study/edits';
import { actInStudy, enterStudy, leaveStudy, noteMember, openStudy } from '../../../../shared/rooms/study/room';
import { START } from '../../../../shared/rules/position';
import { moveOf, valueOf } from '../../../support/xiangqi';

const person = (token: string) => ({ token, name: token, isHost: token === 'host' });
const SHUFFLE = ['a0a1', 'a9a8', 'a1a0', 'a8a9'].map(moveOf);
const shuffling = (plies: number) => lineOf(Array.from({ length: plies }, (_, ply) => SHUFFLE[ply % 4]));
const recordOf = (root: GameRecord['root']): GameRecord => ({ tags: {}, result: '*', start: START, root });
const open = (root = shuffling(2), isOpenEnded = false) =>
  openStudy({ key: 'k', circle: null }, { record: recordOf(root), cursor: [], isOpenEnded }, person('leader'));

function roomOf(opened = open()) {
  return ['follower', 'host'].reduce(
    (room, each) => valueOf(enterStudy(room, person(each))).room,
    valueOf(opened).room,
  );
}

const answerTo = (room, token, action) => {
  const verdict = actInStudy(room, token, action);
  return verdict.ok ? 'done' : verdict.error;
};
const changing = (change: Change, revision = 0) => ({ kind: 'change', revision, change }) as const;

test.each<[string, Change]>([
  ['a move that the rules forbid', { kind: 'add', path: [], move: moveOf('a0b1') }],
  ['a move out of turn', { kind: 'add', path: [], move: moveOf('h7e7') }],
  ['a move that is there already', { kind: 'add', path: [], move: SHUFFLE[0] }],
  ['a move after the end of a game that was played', { kind: 'add', path: [0, 0], move: SHUFFLE[2] }],
  ['a sequel before the end', { kind: 'sequel', path: [0], move: moveOf('h7e7') }],
  ['a step to nowhere', { kind: 'go', path: [0, 1] }],
  ['deleting the start', { kind: 'delete', path: [] }],
  ['a review of other moves', { kind: 'review', notes: [{ score: { cp: 0 } }] }],
  ['a part of a review that runs past the end', { kind: 'review', from: 3, notes: [{ score: { cp: 0 } }] }],
  ['an undo of nothing', { kind: 'undo' }],
])('%s is illegal', (_name, change) => {
  expect(answerTo(roomOf(), 'leader', changing(change))).toBe('illegal');
});

test('a change is stale once the tree has been reshaped, and not once the cursor has moved', () => {
  const add = changing({ kind: 'add', path: [], move: moveOf('h2e2') });
  const after = (action) => valueOf(actInStudy(roomOf(), 'leader', action)).room;
  expect(answerTo(after(changing({ kind: 'go', path: [0] })), 'leader', add)).toBe('done');
  expect(answerTo(after(changing({ kind: 'delete', path: [0, 0] })), 'leader', add)).toBe('stale');
});

test('the review of a long game of blunders fits a guest’s messages, and is undone as one', () => {
  const root = shuffling(400);
  const fault = { judgement: 'blunder', why: 'loses chariot horse h7h0 g2h0 b7b0 a0b0' } as const;
  const notes = Array.from({ length: 401 }, (_, at) => ({
    score: { cp: -at },
    ...(at > 0 && { ...fault, better: at % 2 ? 'c3c4 c6c5' : 'c6c5 c3c4' }),
  }));
  const parts = editsOfReview(notes);
  expect(Math.max(...parts.map((part) => JSON.stringify(part).length))).toBeLessThan(15_000);
  const afterAll = (changes: Change[]) =>
    changes.reduce(
      (room, change, at) => valueOf(actInStudy(room, 'leader', changing(change, at))).room,
      roomOf(open(root)),
    );
  expect(afterAll(parts).study.record.root).toEqual(withReview(root, notes));
  expect(afterAll([...parts, { kind: 'undo' }]).study.record.root).toEqual(root);
});

describe('who may', () => {
  const step = changing({ kind: 'go', path: [0] });
  const answers = (room, action) => ['leader', 'follower', 'host', 'stranger'].map((t) => answerTo(room, t, action));

  test.each([
    [null, ['done', 'not-allowed', 'not-allowed', 'gone']],
    [2, ['done', 'done', 'not-allowed', 'gone']],
    ['everyone', ['done', 'done', 'done', 'gone']],
  ] as const)('move, when %s has been let', (movers, expected) => {
    const { room } = valueOf(actInStudy(roomOf(), 'leader', { kind: 'let', movers }));
    expect(answers(room, step)).toEqual(expected);
    expect(answers(room, { kind: 'end' })).toEqual(['done', 'not-allowed', 'not-allowed', 'gone']);
  });

  test('take the lead: the host always, and a follower while the leader is away', () => {
    const away = noteMember(roomOf(), 'leader', { isPresent: false }).room;
    expect(answerTo(roomOf(), 'host', { kind: 'lead', member: 3 })).toBe('done');
    expect(answerTo(roomOf(), 'follower', { kind: 'lead', member: 2 })).toBe('not-allowed');
    expect(answerTo(away, 'follower', { kind: 'lead', member: 2 })).toBe('done');
  });

  test('lead when the leader has left: the first who is there', () => {
    const { room } = noteMember(roomOf(), 'follower', { isPresent: false });
    expect([leaveStudy(roomOf(), 'leader'), leaveStudy(room, 'leader')].map((left) => left.room.leader)).toEqual([
      2, 3,
    ]);
  });
});

describe('the limits', () => {
  const { lineLength, moves, characters, members } = STUDY_LIMITS;

  test('of a line', () => {
    const full = roomOf(open(shuffling(lineLength), true));
    const path = Array.from({ length: lineLength }, () => 0);
    expect(answerTo(full, 'leader', changing({ kind: 'add', path, move: SHUFFLE[0] }))).toBe('too-large');
    expect(open(shuffling(lineLength + 1))).toMatchObject({ error: 'too-large' });
  });

  test('of the tree', () => {
    const lines = Array.from({ length: moves / 500 }, () => shuffling(500).children[0]);
    const full = roomOf(open({ comment: '', children: lines }));
    expect(answerTo(full, 'leader', changing({ kind: 'add', path: [], move: moveOf('h2e2') }))).toBe('too-large');
    expect(answerTo(full, 'leader', changing({ kind: 'delete', path: [0] }))).toBe('done');
  });

  test('of the text', () => {
    const room = roomOf();
    const free = characters - sizeOf(room.study.record).characters;
    const write = (length) => changing({ kind: 'comment', path: [], comment: '字'.repeat(length), isTyping: false });
    expect([free, free + 1].map((length) => answerTo(room, 'leader', write(length)))).toEqual(['done', 'too-large']);
  });

  test('of the members', () => {
    let room = roomOf();
    while (room.members.length < members) room = valueOf(enterStudy(room, person(`${room.lastId}`))).room;
    expect([enterStudy(room, person('late')), enterStudy(room, person('host')).ok]).toMatchObject([
      { error: 'full' },
      true,
    ]);
  });
});
