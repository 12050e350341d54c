import { existsSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { guestPacket } from '../../../shared/protocol/messages';
import { dataOfRecord } from '../../../shared/protocol/study';
import { stampOf } from '../../../shared/rooms/game/state';
import type { Change } from '../../../shared/rooms/study/board';
import { filesIn } from '../../main/library/helpers';
import { outline } from '../../support/records';
import { goingOver, StudySimulation } from '../../support/study';

const NAMES = ['winner', 'loser', 'spectator'];
const note = (comment: string): Change => ({ kind: 'comment', path: [0], comment, isTyping: false });
const change = (simulation: StudySimulation, edit: Change, by = 0) =>
  simulation.ask(simulation.visits[by], { kind: 'change', revision: simulation.study.revision, change: edit });
const boards = ({ visits }: StudySimulation) =>
  visits.map(({ view }) => view.study && outline(view.study.study.record.root));

test('a player offers it: spectators are brought in, and the opponent is sent nothing of it until they join', () => {
  const simulation = new StudySimulation(NAMES);
  const [winner, loser, spectator] = simulation.visits;
  expect(simulation.ask(spectator, { kind: 'go-over' })).toBe('not-allowed');
  simulation.ask(loser, { kind: 'go-over' });
  change(simulation, note('why'), 1);
  expect(boards(simulation)).toEqual([null, 'h2e2 {why} h9g7 h0g2', 'h2e2 {why} h9g7 h0g2']);
  const [{ key, leader }] = winner.view.openings.invitations;
  expect(leader).toBe('loser');
  expect(simulation.ask(winner, { kind: 'enter', key: '0'.repeat(12) })).toBe('gone');
  simulation.ask(winner, { kind: 'enter', key });
  expect(boards(simulation)[0]).toBe('h2e2 {why} h9g7 h0g2');
});

test('only the host shares with the whole hall, and only who has been let can change the board', () => {
  const simulation = goingOver(NAMES);
  const record = dataOfRecord(simulation.study.study.record);
  const share = { kind: 'share', record, cursor: [], isOpenEnded: true } as const;
  expect(simulation.ask(simulation.visits[0], share)).toBe('not-allowed');
  expect(change(simulation, note('mine'), 2)).toBe('not-allowed');
  expect(new Set(boards(simulation))).toEqual(new Set(['h2e2 h9g7 h0g2']));
});

test('players whose next game is under way are taken out of the study, and kept out', () => {
  const simulation = goingOver(NAMES);
  const [winner, loser, spectator] = simulation.visits;
  for (const player of [winner, loser]) {
    player.send(guestPacket({ kind: 'offer', offer: 'rematch' }, stampOf(player.view.table!)));
    simulation.flush();
  }
  simulation.play('c3c4');
  expect(simulation.ask(winner, { kind: 'enter', key: simulation.study.key })).toBe('in-game');
  change(simulation, note('a hint'), 2);
  expect(boards(simulation).map((board) => board!.includes('a hint'))).toEqual([false, false, true]);
  expect(spectator.view.studyPeople).toMatchObject({ members: [{ name: 'spectator' }], allowed: ['change', 'lead'] });
});

test('one who leaves while the link is down is not brought back with it', () => {
  const simulation = goingOver(NAMES);
  for (const pipe of simulation.pipes) simulation.cut(pipe, false);
  simulation.flush();
  simulation.visits[2].send(guestPacket({ kind: 'study', request: { kind: 'leave' } }));
  simulation.run(5000);
  expect(simulation.study.members.map(({ name }) => name)).toEqual(['winner', 'loser']);
  expect(boards(simulation)[2]).toBeNull();
});

test.each([
  ['that was written on goes to the bin', note('worth keeping'), 1],
  ['that was only stepped through leaves nothing', { kind: 'go', path: [] } as const, 0],
])('an ended study %s', async (_name, edit, binned) => {
  const simulation = goingOver(NAMES);
  change(simulation, edit);
  simulation.ask(simulation.visits[0], { kind: 'end' });
  await simulation.store.settled();
  expect(simulation.visits.map(({ view }) => view.openings.current)).toEqual([null, null, null]);
  expect(filesIn(simulation.data.root, 'deleted').filter((file) => file.includes('worth keeping'))).toHaveLength(
    binned,
  );
  expect(existsSync(simulation.journal)).toBe(false);
});

test('a damaged line of the journal costs that change alone, and is reported', () => {
  const simulation = goingOver(NAMES);
  change(simulation, { kind: 'comment', path: [], comment: 'lost', isTyping: false });
  change(simulation, note('kept'));
  writeFileSync(simulation.journal, readFileSync(simulation.journal, 'utf8').replace('"lost"', '"lo'));
  simulation.killAndRestartHost();
  simulation.run(5000);
  expect(new Set(boards(simulation))).toEqual(new Set(['h2e2 {kept} h9g7 h0g2']));
  expect(simulation.problems).toHaveLength(1);
  expect(readdirSync(simulation.data.studies).filter((name) => name.includes('damaged'))).toHaveLength(1);
});

test.each(['0', 'f'])(
  'a host killed while the last board was going to the bin leaves everyone on the next (%s)',
  (digit) => {
    const simulation = goingOver(NAMES);
    const [{ key }, lastKey] = [simulation.study, digit.repeat(12)];
    const last = simulation.journal.replace(key, lastKey);
    writeFileSync(last, readFileSync(simulation.journal, 'utf8').replace(key, lastKey));
    utimesSync(last, 0, 0);
    simulation.killAndRestartHost();
    simulation.run(5000);
    expect(existsSync(last)).toBe(false);
    expect(simulation.visits.map(({ view }) => view.openings.current)).toEqual([key, key, key]);
  },
);

test('a journal from a newer copy is left alone', () => {
  const simulation = goingOver(NAMES);
  const newer = readFileSync(simulation.journal, 'utf8').replace('"version":1', '"version":2');
  writeFileSync(simulation.journal, newer);
  simulation.killAndRestartHost();
  expect([simulation.problems, readFileSync(simulation.journal, 'utf8')]).toEqual([['newer'], newer]);
});

test('going over the game is offered again when the only other person has come back', () => {
  const simulation = new StudySimulation(NAMES.slice(0, 2));
  simulation.cut(simulation.pipes.at(-1)!, false);
  simulation.run(5000);
  expect(simulation.visits.map(({ view }) => view.openings.allowed)).toEqual([['go-over'], ['go-over']]);
});

describe('the pace', () => {
  const step: Change = { kind: 'go', path: [0] };
  const acceptedOf = (count: number, ask: () => string | undefined) =>
    Array.from({ length: count }, ask).filter((refusal) => refusal !== 'too-fast').length;

  test('is 40 changes a second for each guest alone, with three seconds’ worth at once', () => {
    const simulation = goingOver(NAMES);
    simulation.ask(simulation.visits[0], { kind: 'let', movers: 'everyone' });
    expect(acceptedOf(200, () => change(simulation, step, 2))).toBe(120);
    expect(change(simulation, step, 0)).toBeUndefined();
    simulation.run(1000);
    expect(acceptedOf(200, () => change(simulation, step, 2))).toBe(40);
  });

  test('counts what is refused', () => {
    const simulation = goingOver(NAMES);
    expect(acceptedOf(200, () => change(simulation, step, 2))).toBe(120);
  });

  test.each([
    ['entering, which sends the whole tree', 2, 11],
    ['opening a board, which may leave a file in the bin', 0, 3],
  ])('is slower for %s, and leaving does not renew it', (_what, at, most) => {
    const simulation = goingOver(NAMES);
    const visit = simulation.visits[at];
    simulation.run(3000);
    const again = () => {
      simulation.ask(visit, { kind: 'leave' });
      return simulation.ask(visit, at === 0 ? { kind: 'go-over' } : { kind: 'enter', key: simulation.study.key });
    };
    expect(acceptedOf(50, again)).toBe(most);
  });
});
