// A host that is newer than its guest, played by today's host behind a proxy that adds to the terms it sends.
import { connect } from 'node:net';
import { expect, test } from 'vitest';
import { makeListing, parseListing } from '../../../shared/protocol/listing';
import { DEFAULT_TERMS, type Terms } from '../../../shared/rooms/game/terms';
import { App, playMoves } from '../../support/app';
import { ClubGuest, openClub, openEvent } from '../../support/club';
import { serve } from '../../support/sockets';
import { bytesOf, linesOf } from '../../support/transcript';

type Change = (terms: Terms) => object;

const CHANGES: [string, Change][] = [
  ['value', (terms) => ({ ...terms, takebacks: 'once' })],
  ['field', (terms) => ({ ...terms, variant: 'jieqi' })],
  ['field in the rules', (terms) => ({ ...terms, rules: { ...terms.rules, riverToll: 1 } })],
];
const [, [, withVariant]] = CHANGES;

async function newerHost(port: number, change: Change) {
  const rewrite = (json: string) =>
    JSON.stringify(JSON.parse(json, (key, value) => (key === 'terms' ? change(value) : value)));
  const listening = await serve((guest) => {
    const host = connect(port, '127.0.0.1').on('error', () => guest.destroy());
    let unread = Buffer.alloc(0);
    guest.on('close', () => host.destroy()).pipe(host);
    host.on('end', () => guest.end());
    host.on('data', (bytes) => {
      unread = Buffer.concat([unread, bytes]);
      for (const line of linesOf(unread)) {
        unread = unread.subarray(bytesOf(line).length);
        guest.write(bytesOf(line.replace(/\{.*/, rewrite)));
      }
    });
  });
  return listening.port;
}

function webLinkOf(host: App) {
  return host.state.session!.entrances[0].webLink;
}

test.each(CHANGES)(
  'with an unknown %s, a guest gets the web link, stays, and leaves the seat free',
  async (_, change) => {
    const [host, older, browser] = [new App(), new App(), new App()];
    const port = await host.host();
    await older.api.join({ address: `127.0.0.1:${await newerHost(port, change)}` });
    await older.until(({ view }) => view.cannotPlay?.webLink);
    expect(older.view).toMatchObject({ table: null, ending: null, cannotPlay: { webLink: webLinkOf(host) } });

    await browser.join(port);
    await host.until(({ phase }) => phase === 'playing');
    await playMoves(host, browser, ['h2e2', 'h9g7']);
    await host.until(({ moves }) => moves?.length === 2);
    expect(older.connection).toEqual({ state: 'connected' });
  },
);

test('a player cannot get out of a game by saying that it cannot play', async () => {
  const host = new App();
  const guest = new ClubGuest(await host.host());
  await host.until(({ phase }) => phase === 'playing');
  await playMoves(host, guest, ['h2e2', 'h9g7']);
  await host.until(({ moves }) => moves?.length === 2);
  guest.ask({ kind: 'cannot-play' });
  await host.until(({ table }) => table.seats.black?.absentMs !== null);
  expect([host.phase, host.moves]).toEqual(['playing', ['h2e2', 'h9g7']]);
});

test("in a club, a newer table's thumbnail and challenge are shown, and the guest plays at any other", async () => {
  const { organiser, port } = await openClub();
  const novel: Terms = { ...DEFAULT_TERMS, takebacks: 'off' };
  const older = await ClubGuest.enter(
    await newerHost(port, (terms) => (terms.takebacks === 'off' ? withVariant(terms) : terms)),
  );
  const [opener, challenger] = [await ClubGuest.enter(port), await ClubGuest.enter(port)];
  older.ask({ kind: 'look', from: 0, count: 4, isWall: false });
  opener.ask({ kind: 'open', terms: novel });
  challenger.ask({ kind: 'challenge', guest: older.club.place.id, terms: novel });
  await older.until(({ club }) => club.boards.length === 1 && club.place.challengers.length === 1);
  expect([older.club.boards[0].terms, older.club.place.challengers[0].terms]).toEqual([null, null]);

  older.ask({ kind: 'join', table: opener.table.id });
  await older.until(
    ({ visit, club }) => visit.view.cannotPlay?.webLink === webLinkOf(organiser) && !club.place.isAtTable,
  );
  await opener.until(({ table }) => table.departure);
  expect(opener.table.seats.black).toBeNull();

  for (const guest of [older, challenger]) guest.ask({ kind: 'seek' });
  await older.until(({ table }) => table?.seats.red && table.seats.black);
  expect(older.visit.view.cannotPlay).toBeNull();
});

test("a tournament's seat waits for the player's browser, and moves there end nobody's visit", async () => {
  const { port, players } = await openEvent(['Ann', 'Bo']);
  const [red, black] = players;
  const { id, code } = black.club.place.player!;
  const older = await (await ClubGuest.enter(await newerHost(port, withVariant))).pick(id, code);
  await older.until(({ visit }) => visit.view.cannotPlay?.webLink);
  red.play('h2e2');
  await older.until(({ heard }) => heard.some(({ kind }) => kind === 'move'));
  expect([older.visit.connection.state, older.table]).toEqual(['connected', null]);

  const browser = await (await ClubGuest.enter(port)).pick(id, code);
  await browser.until(({ moves }) => moves?.length === 1);
});

test.each(CHANGES)(
  "an unknown %s in a guest's own terms is refused, and in a listing hides only them",
  async (_, change) => {
    const guest = await ClubGuest.enter((await openClub()).port);
    const terms = change(DEFAULT_TERMS) as Terms;
    expect(await guest.refusalOf(() => guest.ask({ kind: 'open', terms }))).toBe('malformed');
    const listing = { name: 'Ann', hasSeat: true, needsCode: false };
    expect(parseListing(makeListing({ ...listing, terms }))).toEqual({ ...listing, terms: null });
  },
);
