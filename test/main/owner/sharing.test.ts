import { expect, test } from 'vitest';
import { dataOfRecord, type StudyRequest } from '../../../shared/protocol/study';
import { parsePgn } from '../../../shared/records/read-pgn';
import { lineOf } from '../../../shared/records/record';
import { makePgn } from '../../../shared/records/write-pgn';
import { STUDY_LIMITS } from '../../../shared/rooms/study/board';
import { App, playMoves, twoApps } from '../../support/app';
import { outline } from '../../support/records';
import { moveOf, RED_MATES } from '../../support/xiangqi';
import { recordsIn } from '../library/helpers';

const ask = (app: App, request: StudyRequest) => app.request({ kind: 'study', request });
const boardOf = ({ view }: App) => view.study && outline(view.study.study.record.root);

async function shareWith(host: App, guest: App, record = parsePgn('1. h2e2 {centre} *')) {
  await ask(host, { kind: 'share', record: dataOfRecord(record), cursor: [], isOpenEnded: true });
  await guest.until(({ view }) => view.openings.invitations.length > 0);
  await ask(guest, { kind: 'enter', key: guest.view.openings.invitations[0].key });
  await guest.until(boardOf);
}

test('the largest study reaches a guest’s window whole', async () => {
  const { host, guest } = await twoApps();
  const shuffle = ['a0a1', 'a9a8', 'a1a0', 'a8a9'].map(moveOf);
  const line = (plies: number) =>
    lineOf(
      Array.from({ length: plies }, (_, ply) => shuffle[ply % 4]),
      () => '字'.repeat(23),
    ).children[0];
  const { moves, lineLength } = STUDY_LIMITS;
  const lengths = [...Array.from({ length: Math.floor(moves / lineLength) }, () => lineLength), moves % lineLength];
  const record = { ...parsePgn('1. h2e2 *'), root: { comment: '', children: lengths.map(line) } };
  await shareWith(host, guest, record);
  expect(dataOfRecord(guest.view.study!.study.record)).toEqual(dataOfRecord(record));
});

test('a host that quits finds its study on Home, and its guest comes back to it', async () => {
  const { host, guest } = await twoApps();
  await shareWith(host, guest);
  await host.owner.close();
  await guest.until(({ connection }) => connection?.state === 'reconnecting');
  const again = new App(host.dataDir);
  await again.until(({ state }) => state?.savedGames[0]?.isStudy);
  await again.api.continueGame(again.state.savedGames[0].id);
  await again.until(boardOf);
  await ask(again, { kind: 'change', revision: 0, change: { kind: 'add', path: [0], move: moveOf('h9g7') } });
  await expect.poll(() => boardOf(guest)).toBe('h2e2 {centre} h9g7');
});

test('kept on either machine, the notes on a game go into that machine’s own copy of it', async () => {
  const { host, guest } = await twoApps();
  await playMoves(host, guest, RED_MATES);
  for (const app of [guest, host]) {
    await app.until(({ view }) => view.openings.allowed.includes('go-over'));
    await ask(app, { kind: 'go-over' });
    await app.until(boardOf);
  }
  await ask(guest, {
    kind: 'change',
    revision: 0,
    change: { kind: 'comment', path: [0], comment: 'ah', isTyping: false },
  });
  for (const app of [guest, host]) {
    await app.until(() => boardOf(app)!.includes('{ah}') && recordsIn(app.dataDir).length === 1);
    const [{ tags }] = recordsIn(app.dataDir);
    await app.library('keep', makePgn(app.view.study!.study.record));
    expect(recordsIn(app.dataDir).map((kept) => [kept.tags, outline(kept.root)])).toEqual([[tags, boardOf(app)]]);
  }
});

test('hosting for a board leaves the remembered terms as they were', async () => {
  const app = new App();
  await app.host({ side: 'black', needsCode: true });
  await app.api.leave('ended');
  await app.api.hostBoard(false);
  expect([app.table.you, app.state.lastHosting?.side]).toEqual([['red'], 'black']);
  expect(app.state.session!.code).toMatch(/^\d+$/);
});
