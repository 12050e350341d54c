import { expect, test } from 'vitest';
import { dial } from '../../../main/net/dial';
import { EMPTY_VIEW, receive } from '../../../shared/guest/view';
import { guestPacket } from '../../../shared/protocol/messages';
import { dataOfRecord, type StudyRequest } from '../../../shared/protocol/study';
import { parsePgn } from '../../../shared/records/read-pgn';
import { lineOf, type GameRecord } from '../../../shared/records/record';
import { makePgn } from '../../../shared/records/write-pgn';
import { STUDY_LIMITS } from '../../../shared/rooms/study/board';
import { START_FEN } from '../../../shared/rules/fen';
import { App, playMoves, twoApps } from '../../support/app';
import { openClub, openEvent, order } from '../../support/club';
import { onCleanup } from '../../support/command';
import { outline } from '../../support/records';
import { freePort, proxyTo } from '../../support/sockets';
import { moveOf, RED_MATES, valueOf } from '../../support/xiangqi';
import { recordsIn } from '../library/helpers';

const ask = (app: App, request: StudyRequest) => app.request({ kind: 'study', request });
const boardOf = ({ view }: App) => view.study && outline(view.study.study.record.root);

const share = (host: App, record = parsePgn('1. h2e2 {centre} *')) =>
  ask(host, { kind: 'share', record: dataOfRecord(record), cursor: [], isOpenEnded: true });

async function shareWith(host: App, guest: App, record?: GameRecord) {
  await share(host, record);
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

test('continuing a game does not bring back a board that was shared on another day', async () => {
  const options = { port: await freePort() };
  const monday = new App(undefined, options);
  await monday.host();
  await share(monday);
  await monday.until(boardOf);
  await monday.owner.close();

  const [tuesday, guest] = [new App(monday.dataDir, options), new App()];
  await guest.join(await tuesday.host());
  await playMoves(tuesday, guest, ['h2e2']);
  await guest.until(({ moves }) => moves!.length === 1);
  await tuesday.api.leave('kept');
  await tuesday.api.continueGame(tuesday.state.savedGames.find(({ isStudy }) => !isStudy)!.id);
  const spectator = new App();
  await spectator.join(options.port);
  spectator.say({ kind: 'say', remark: { phrase: 'hello' } });
  await spectator.until(({ view }) => view.chat.length > 0);
  expect(spectator.view.openings.invitations).toEqual([]);
  expect(tuesday.state.savedGames).toMatchObject([{ isStudy: true }]);
});

test('a host that had yet to join a board is still invited when it continues it', async () => {
  const { host, guest } = await twoApps();
  await playMoves(host, guest, RED_MATES);
  await guest.until(({ view }) => view.openings.allowed.includes('go-over'));
  await ask(guest, { kind: 'go-over' });
  await guest.until(boardOf);
  await host.owner.close();
  const again = new App(host.dataDir);
  await again.until(({ state }) => state?.savedGames[0]?.isStudy);
  await again.api.continueGame(again.state.savedGames[0].id);
  await again.until(({ view }) => view.openings.invitations.length > 0);
});

test('a follower whose link is down is taken along to the next board, and the last is no longer offered', async () => {
  const [host, guest] = [new App(), new App()];
  const proxy = await proxyTo(await host.host());
  await guest.join(proxy.port);
  await shareWith(host, guest);
  proxy.cut();
  await host.until(({ view }) => view.studyPeople!.members.some(({ isPresent }) => !isPresent));
  await share(host, parsePgn('1. c3c4 *'));
  await expect.poll(() => boardOf(guest)).toBe('c3c4');
  expect([host, guest].map(({ view }) => view.openings.invitations)).toEqual([[], []]);
});

test('the engine answers at a shared board whose follower has been given a seat, until a game begins there', async () => {
  const { host, guest } = await twoApps();
  const think = () => host.api.think({ fen: START_FEN, moves: [], ms: 50, lines: 1 });
  await shareWith(host, guest);
  expect(await think()).toMatchObject({ ok: true });
  await playMoves(host, guest, ['h2e2']);
  expect(await think()).toEqual({ ok: false, error: { code: 'in-game', detail: '' } });
});

/** Its `hello` is release 0.1.0's, which names no room that it can enter. */
async function olderGuest(port: number) {
  const link = valueOf(await dial({ host: '127.0.0.1', port }, '127.0.0.1'));
  onCleanup(() => link.close());
  const guest = { view: EMPTY_VIEW, link };
  const hello = guestPacket({ kind: 'hello', token: 'older'.repeat(4), name: '', resume: null });
  link.subscribe(
    (packet) => (packet.kind === 'greeting' ? link.send(hello) : (guest.view = receive(guest.view, packet, 0))),
    () => {},
  );
  link.send({ kind: 'knock' });
  await expect.poll(() => guest.view.table ?? guest.view.club).toBeTruthy();
  return guest;
}

const linkLine = (host: App) => ({
  remark: { text: expect.stringContaining(host.state.session!.entrances[0].webLink) },
});

test('a guest that cannot enter is told the web link of each board, even one that was shared before it came', async () => {
  const host = new App();
  const port = await host.host();
  await share(host);
  const guest = await olderGuest(port);
  await expect.poll(() => guest.view.chat).toMatchObject([linkLine(host)]);
  await share(host);
  await expect.poll(() => guest.view.chat).toMatchObject([linkLine(host), linkLine(host)]);
  expect(new Set(guest.view.chat.map(({ id }) => id)).size).toBe(2);
  expect(guest.view).toMatchObject({ study: null, ending: null });
});

test('in a club it is told once it is at a table, since the hall has no chat', async () => {
  const { organiser, port } = await openClub();
  const guest = await olderGuest(port);
  await share(organiser);
  await organiser.until(boardOf);
  guest.link.send(guestPacket({ kind: 'seek' }));
  await expect.poll(() => guest.view.table && guest.view.chat).toMatchObject([linkLine(organiser)]);
});

test('players whose table the organiser has closed are invited to the shared board', async () => {
  const { organiser, players } = await openEvent(['Ada', 'Bao']);
  await share(organiser);
  await organiser.until(boardOf);
  expect(players[0].visit.view.openings.invitations).toEqual([]);
  await order(organiser, { kind: 'take-back', round: 1 });
  await players[0].until(({ visit }) => visit.view.openings.invitations.length > 0);
});
