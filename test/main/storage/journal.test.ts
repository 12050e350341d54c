import {
  appendFileSync,
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { headerLine, journalLine } from '../../../shared/journal/lines';
import { readJournal } from '../../../shared/journal/read';
import { CLOCK_KINDS, DEFAULT_TERMS } from '../../../shared/rooms/game/terms';
import { App, playMoves, twoApps } from '../../support/app';
import { ClassicPeer } from '../../support/classic-peer';
import { savedGames, startHost, temporaryFolder } from '../../support/command';
import { smallDisk } from '../../support/disk';
import { Sitting, timed } from '../../support/table';
import { RED_MATES, valueOf } from '../../support/xiangqi';

const journalsIn = (dataDir: string) =>
  readdirSync(join(dataDir, 'journal')).map((name) => join(dataDir, 'journal', name));

async function bothSee(apps: App[], plies: number) {
  for (const app of apps)
    await app.until(({ moves, connection }) => moves?.length === plies && connection?.state === 'connected');
}

async function continueIn(dataDir: string) {
  const app = new App(dataDir);
  await app.until(({ state }) => state?.savedGames.length === 1);
  valueOf(await app.api.continueGame(app.state.savedGames[0].id));
  return app;
}

/** A data folder with a game of three plies left in its journal. */
async function adjournedHotSeat() {
  const app = new App();
  await app.api.playHere(DEFAULT_TERMS);
  await playMoves(app, app, RED_MATES.slice(0, 3));
  await bothSee([app], 3);
  await app.owner.close();
  return { dataDir: app.dataDir, path: journalsIn(app.dataDir)[0] };
}

test('a game goes on to its end after its host is killed with SIGKILL, and all three keep it', async () => {
  const host = await startHost();
  const players = [new App(), new App()];
  for (const player of players) await player.join(host.port);
  await players[0].until(({ phase }) => phase === 'playing');
  await playMoves(players[0], players[1], RED_MATES.slice(0, 4));
  await bothSee(players, 4);

  await host.stop('SIGKILL');
  for (const player of players) await player.until(({ connection }) => connection?.state === 'reconnecting');
  await startHost(['--port', String(host.port)], { dataDir: host.dataDir });
  await bothSee(players, 4);
  await players[0].until(({ table }) => table.pause === null);
  await playMoves(players[0], players[1], RED_MATES.slice(4));

  for (const { dataDir } of [host, ...players]) {
    await expect.poll(() => savedGames(dataDir)).toEqual([expect.stringMatching(/1\. 炮二平五[^]*4\. 炮八平五\n1-0/)]);
  }
});

test('a game with a classic peer is filed as unfinished when its killed host next starts', async () => {
  const host = await startHost();
  const [red, black] = [await ClassicPeer.join(host.port), await ClassicPeer.join(host.port)];
  await red.until(({ starts }) => starts === 1);
  await playMoves(red, black, ['h2e2', 'h9g7']);
  await red.until(({ moves }) => moves.length === 2);
  await host.stop('SIGKILL');
  expect(savedGames(host.dataDir)).toEqual([]);
  await startHost([], { dataDir: host.dataDir });
  await expect.poll(() => savedGames(host.dataDir)).toEqual([expect.stringContaining('炮二平五 马８进７\n*')]);
  await expect.poll(() => journalsIn(host.dataDir)).toEqual([]);
});

test('host and guest both close, and continue with the clocks stopped until both are back', async () => {
  const before = await twoApps(timed('increment', 600, 5));
  await playMoves(before.host, before.guest, RED_MATES.slice(0, 3));
  await bothSee([before.host, before.guest], 3);
  const { mainMs } = before.host.table.clock!;
  for (const app of [before.host, before.guest]) await app.owner.close();

  const guest = await continueIn(before.guest.dataDir);
  expect([guest.moves?.length, guest.connection?.state]).toEqual([3, 'reconnecting']);
  const host = await continueIn(before.host.dataDir);
  expect(host.table).toMatchObject({ pause: 'adjourned', clock: { mainMs } });
  await guest.until(({ table, connection }) => table.pause === null && connection?.state === 'connected');
  await playMoves(host, guest, RED_MATES.slice(3));
  for (const app of [host, guest]) {
    await app.until(({ view }) => view.lastEnded?.outcome?.reason === 'checkmate');
    await app.owner.close();
    expect([savedGames(app.dataDir).length, journalsIn(app.dataDir)]).toEqual([1, []]);
  }
});

test('a guest that joins the same address again, instead of continuing, gets its seat back', async () => {
  const { host, guest, port } = await twoApps();
  await playMoves(host, guest, ['h2e2']);
  await bothSee([guest], 1);
  await guest.owner.close();
  const again = new App(guest.dataDir);
  await again.join(port);
  expect([again.moves, again.table.you]).toEqual([['h2e2'], ['black']]);
});

test('a guest whose host has lost the game is told, and keeps its own for later', async () => {
  const { host, guest, port } = await twoApps();
  await playMoves(host, guest, ['h2e2']);
  await bothSee([guest], 1);
  await host.owner.close();
  await new App(temporaryFolder(), { port, webPort: 0 }).host();
  await expect.poll(() => guest.connection).toEqual({ state: 'ended', reason: 'gone' });
  await guest.api.leave('ended');
  expect(guest.state.savedGames).toHaveLength(1);
  await guest.api.abandonGame(guest.state.savedGames[0].id);
  expect(guest.state.savedGames).toEqual([]);
  await expect.poll(() => savedGames(guest.dataDir)).toEqual([expect.stringContaining('"unfinished"')]);
});

test('a host that opens a new game instead of continuing is told who is waiting, and the guest is told the truth', async () => {
  const { host: before, guest, port } = await twoApps();
  await playMoves(before, guest, ['h2e2']);
  await bothSee([guest], 1);
  await before.owner.close();
  const host = new App(before.dataDir, { port, webPort: 0 });
  await host.host();
  await expect.poll(() => guest.connection).toEqual({ state: 'reconnecting', isShelved: true });
  await host.until(({ state }) => state.session?.soughtGame);
  valueOf(await host.api.continueGame(host.state.session!.soughtGame!.id));
  await guest.until(({ table, connection }) => table.pause === null && connection?.state === 'connected');
  await playMoves(host, guest, ['h9g7']);
  await bothSee([host, guest], 2);
});

test('a name given after joining outlives a crash', async () => {
  const host = await startHost();
  const players = [new App(), new App()];
  for (const player of players) await player.join(host.port);
  await players[0].until(({ phase }) => phase === 'playing');
  await playMoves(players[0], players[1], ['h2e2', 'h9g7']);
  await bothSee(players, 2);
  await players[1].api.changeSettings({ name: 'Minh' });
  await players[0].until(({ table }) => table.seats.black?.name === 'Minh');
  await host.stop('SIGKILL');
  await players[1].owner.close();
  await players[0].until(({ connection }) => connection?.state === 'reconnecting');
  await startHost(['--port', String(host.port)], { dataDir: host.dataDir });
  await players[0].until(({ table }) => table.pause === 'adjourned');
  expect(players[0].table.seats.black?.name).toBe('Minh');
});

test("a game on a shared screen is not filed under its owner's name", async () => {
  const app = new App();
  await app.api.changeSettings({ name: 'Ada' });
  await app.api.playHere(DEFAULT_TERMS);
  await playMoves(app, app, RED_MATES);
  await expect.poll(() => savedGames(app.dataDir)).toEqual([expect.stringContaining('[Red "?"]\n[Black "?"]')]);
});

test.each(['continues', 'joins again'])(
  'a guest that missed the end, and %s after the host has restarted, files the result',
  async (way) => {
    const { host, guest, port } = await twoApps();
    await playMoves(host, guest, RED_MATES.slice(0, -1));
    await bothSee([host, guest], RED_MATES.length - 1);
    await guest.owner.close();
    host.play(RED_MATES.at(-1)!);
    await host.until(({ phase }) => phase === 'over');
    await host.owner.close();

    await new App(host.dataDir, { port, webPort: 0 }).host();
    if (way === 'continues') await continueIn(guest.dataDir);
    else await new App(guest.dataDir).join(port);
    await expect.poll(() => savedGames(guest.dataDir)).toEqual([expect.stringContaining('"checkmate"')]);
  },
);

test('two copies that join where an old game was saved are two guests', async () => {
  const { host, guest, port } = await twoApps();
  await playMoves(host, guest, ['h2e2']);
  await bothSee([guest], 1);
  for (const app of [guest, host]) await app.owner.close();
  await startHost(['--port', String(port)]);
  const copies = [new App(guest.dataDir), new App(guest.dataDir)];
  for (const copy of copies) await copy.join(port);
  await playMoves(copies[0], copies[1], ['b2e2', 'h9g7']);
  await bothSee(copies, 2);
});

test('a timed game on one screen continues paused, until its players say so', async () => {
  const before = new App();
  await before.api.playHere({ ...DEFAULT_TERMS, ...timed('overtime', 60, 30) });
  await playMoves(before, before, ['h2e2']);
  await bothSee([before], 1);
  await before.owner.close();
  const app = await continueIn(before.dataDir);
  expect(app.table.pause).toBe('agreed');
  app.say({ kind: 'offer', offer: 'resume' });
  await app.until(({ table }) => table.pause === null);
});

test('a second copy is not offered a game that the first is playing', async () => {
  const first = await continueIn((await adjournedHotSeat()).dataDir);
  expect([first.moves?.length, new App(first.dataDir).owner.state.savedGames]).toEqual([3, []]);
});

test.each(CLOCK_KINDS)(
  'a journal replays a game under %s, and cut at any byte gives every whole line before it',
  (kind) => {
    const sitting = new Sitting({ ...timed(kind, 10, 30), takebacks: 'free' });
    const origin = { venue: 'unattended' } as const;
    let text = headerLine('2026-01-02') + journalLine(undefined, sitting.table, origin);
    const states = new Map([[text.length, sitting.table]]);
    for (const step of ['h2e2', 'h9g7', 'h0g2', 'back', 'b0c2', 'b9c7']) {
      const written = sitting.table;
      if (step === 'back') sitting.offer('first', 'takeback');
      else sitting.wait(kind === 'overtime' ? 7.25 : 3.25).play(step);
      states.set((text += journalLine(written, sitting.table, origin)).length, sitting.table);
    }
    for (
      let length = Math.min(...states.keys());
      length <= text.length;
      length += length < text.length - 200 ? 37 : 1
    ) {
      const { kept, isTorn, losses } = valueOf(readJournal(text.slice(0, length), { today: '', gameId: '' }));
      // A line that lacks only its line break is whole.
      const whole = text.lastIndexOf('\n', length) + 1;
      expect([kept, isTorn, losses]).toEqual([{ ...states.get(whole), asOf: 0 }, whole < length, undefined]);
    }
  },
);

describe('is reported, and nothing else is lost:', () => {
  test.each([
    ['a torn last line', 'torn', (path) => appendFileSync(path, '{"revision":5,"mo')],
    ['a block of zeros after a power cut', 'torn', (path) => appendFileSync(path, Buffer.alloc(512))],
    ['a damaged line', 'damaged', (path) => appendFileSync(path, '{"revision":5,"move":"a0i9"}\n')],
  ])('%s', async (_what, code, spoil) => {
    const { dataDir, path } = await adjournedHotSeat();
    spoil(path);
    const app = await continueIn(dataDir);
    expect([app.state.problems.map((problem) => problem.code), app.moves?.length]).toEqual([[code], 3]);
    await playMoves(app, app, [RED_MATES[3]]);
    await bothSee([app], 4);
    await app.owner.close();
    const again = await continueIn(dataDir);
    expect([again.state.problems, again.moves?.length]).toEqual([[], 4]);
  });

  test.each([
    ['a journal that is something else', 'damaged', 'hello\n'],
    ['a journal from a newer version', 'newer', '{"version":3}\n'],
  ])('%s', async (_what, code, content) => {
    const { dataDir } = await adjournedHotSeat();
    writeFileSync(join(dataDir, 'journal', 'other.table.jsonl'), content);
    const { problems, savedGames: offered } = new App(dataDir).owner.state;
    expect([offered.length, problems.map((problem) => [problem.code, readFileSync(problem.path, 'utf8')])]).toEqual([
      1,
      [[code, content]],
    ]);
  });

  test('a games folder that cannot be written: the journal stays until the game can be filed', async () => {
    const app = new App();
    writeFileSync(join(app.dataDir, 'games'), '');
    await app.api.playHere(DEFAULT_TERMS);
    await playMoves(app, app, RED_MATES);
    await app.until(({ state }) => state.problems[0]?.code === 'unwritable');
    await app.owner.close();
    rmSync(join(app.dataDir, 'games'));
    await new App(app.dataDir).owner.close();
    expect([savedGames(app.dataDir), journalsIn(app.dataDir)]).toEqual([[expect.stringContaining('"checkmate"')], []]);
  });

  test('a disk that comes right again: a game that could be neither journalled nor filed is filed on leaving', async () => {
    const app = new App();
    const blocked = ['games', 'journal'].map((name) => join(app.dataDir, name));
    for (const path of blocked) writeFileSync(path, '');
    await app.api.playHere(DEFAULT_TERMS);
    await playMoves(app, app, RED_MATES);
    await app.until(({ state }) => blocked.every((folder) => state.problems.some(({ path }) => path === folder)));
    for (const path of blocked) rmSync(path);
    await app.owner.close();
    expect(savedGames(app.dataDir)).toHaveLength(1);
  });

  test('a full disk: play goes on, and the journal catches up once there is room', async ({ skip }) => {
    const { folder } = smallDisk(skip);
    const app = new App(folder);
    await app.api.playHere({ ...DEFAULT_TERMS });
    expect(() => writeFileSync(join(folder, 'filler'), Buffer.alloc(100_000))).toThrow('ENOSPC');
    while (app.state.problems.length === 0) {
      await playMoves(app, app, ['h2e2']);
      await bothSee([app], 1);
      app.say({ kind: 'offer', offer: 'takeback' });
      await bothSee([app], 0);
    }
    await playMoves(app, app, ['b2e2', 'h9g7']);
    await bothSee([app], 2);
    expect(app.state.problems[0].code).toBe('disk-full');
    rmSync(join(folder, 'filler'));
    await playMoves(app, app, ['b0c2']);
    await bothSee([app], 3);
    await app.owner.close();
    const again = await continueIn(folder);
    expect([again.state.problems, again.moves]).toEqual([[], ['b2e2', 'h9g7', 'b0c2']]);
  });

  test('a read-only folder: its game can still be continued', async ({ skip }) => {
    const { folder, mount } = smallDisk(skip);
    mkdirSync(join(folder, 'journal'));
    const { path } = await adjournedHotSeat();
    writeFileSync(join(folder, 'journal', 'game.table.jsonl'), readFileSync(path));
    expect(mount('remount,ro')).toBe(true);
    const app = await continueIn(folder);
    await playMoves(app, app, RED_MATES.slice(3));
    await app.until(({ phase, state }) => phase === 'over' && state.problems[0]?.code === 'unwritable');
  });
});

test.runIf(process.platform === 'linux')(
  '`chuhe host` holds the system awake during a game, and lets go even when killed',
  async () => {
    const tools = temporaryFolder();
    writeFileSync(join(tools, 'systemd-inhibit'), `#!/bin/sh\ntouch ${tools}/awake\ncat\nrm ${tools}/awake\n`);
    chmodSync(join(tools, 'systemd-inhibit'), 0o755);
    const host = await startHost([], { env: { PATH: `${tools}:${process.env.PATH}` } });
    const players = [new App(), new App()];
    for (const player of players) await player.join(host.port);
    await players[0].until(({ phase }) => phase === 'playing');
    players[0].play('h2e2');
    await expect.poll(() => existsSync(join(tools, 'awake'))).toBe(true);
    await host.stop('SIGKILL');
    await expect.poll(() => existsSync(join(tools, 'awake'))).toBe(false);
  },
);
