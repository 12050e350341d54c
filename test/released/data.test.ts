// A data folder as a release left it. The sample is never edited: a later format gets a migration, and a sample beside it.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { StudyStore } from '../../main/owner/study-store';
import { Backlog } from '../../main/storage/backlog';
import { dataFolder } from '../../main/storage/data-folder';
import { GameStore } from '../../main/storage/game-store';
import { openWindowFile } from '../../main/storage/window-file';
import { standingsOf } from '../../shared/club/tournament/standings';
import { makeIccs } from '../../shared/notation/iccs';
import { App } from '../support/app';
import { ClubGuest, openClub, tournamentOf } from '../support/club';
import { temporaryFolder } from '../support/command';
import { outline } from '../support/records';

const failOn = (problem: unknown) => expect.unreachable(JSON.stringify(problem));
const storeIn = (dataDir: string) => new GameStore(dataFolder(dataDir), new Backlog(failOn));

function copyOfSample(version = '0.1.0') {
  const folder = temporaryFolder();
  cpSync(join(import.meta.dirname, version, 'data'), folder, { recursive: true });
  return folder;
}

async function openSample() {
  const app = new App(copyOfSample());
  await app.until(({ state }) => state);
  return app;
}

describe('the data folder of 0.1.0', () => {
  test('gives its settings, its engine and its window, with nothing to report', async () => {
    const { state, dataDir } = await openSample();
    expect(state).toMatchObject({
      problems: [],
      settings: { name: '小雨', language: 'zh-Hans', theme: 'dark', pieces: 'pictures', confirmMoves: true, level: 4 },
      recentHosts: ['127.0.0.1:37955'],
      engines: { chosen: 'engines/scripted', profiles: [{ name: 'Scripted', values: { Threads: '2' } }] },
    });
    expect(openWindowFile(dataFolder(dataDir).window, failOn).value).toEqual({
      width: 900,
      height: 700,
      maximized: false,
    });
  });

  test('has three games to continue, and the one on this screen goes on', async () => {
    const app = await openSample();
    const shelved = storeIn(app.dataDir).findResumable('app');
    expect(
      Object.fromEntries(shelved.map(({ origin, kept }) => [origin.venue, kept.game.plies.map(makeIccs)])),
    ).toEqual({
      hosted: ['c3c4'],
      joined: ['b0c2'],
      'this-screen': ['g3g4', 'g6g5', 'g4g5'],
    });
    await app.api.continueGame(app.state.savedGames.find(({ venue }) => venue === 'this-screen')!.id);
    await app.until(({ table }) => table?.pause === 'agreed');
    app.say({ kind: 'offer', offer: 'resume' });
    await app.until(({ table }) => !table.pause);
    app.play('h9g7');
    await app.until(({ moves }) => moves!.length === 4);
    expect(app.table.clock!.mainMs.red).toBeGreaterThan(600_000);
  });

  test('has its games in the library, with their comments and variations', async () => {
    const app = await openSample();
    const { total, rows } = (await app.library('search', { player: 'B' }, 0, 10)) as {
      total: number;
      rows: { id: string }[];
    };
    expect(total).toBe(1);
    expect(await app.library('open', rows[0].id)).toMatchObject({
      pgn: expect.stringMatching(/\{中炮\}.*\(.*\{顺炮\}/s),
    });
    expect(await app.library('search', {}, 0, 10)).toMatchObject({ total: 3 });
  });

  test('still tells a guest the result that it missed', () => {
    const { results } = storeIn(copyOfSample());
    expect(results.recall('858bda37930ae4c4457d5275eef17a96')).toMatchObject({
      you: ['black'],
      outcome: { winner: 'red', reason: 'resignation' },
    });
  });

  test('has its tournament in round 2, where a personal code leads to the game under way', async () => {
    const { organiser, port } = await openClub({}, await openSample());
    expect(tournamentOf(organiser)).toMatchObject({
      name: 'Cup',
      apart: [[1, 2]],
      players: [{ name: '王伟' }, {}, {}, { isOut: true }],
    });
    expect(
      standingsOf(tournamentOf(organiser))
        .map(({ id, points }) => [id, points])
        .slice(0, 2),
    ).toEqual([
      [2, 4],
      [1, 2],
    ]);
    const player = await (await ClubGuest.enter(port)).pick(3, '815226');
    await player.until(({ moves }) => moves?.length === 2);
    expect(await organiser.api.eventPgn()).toMatch(/\[Red "Ada"\].*炮二平五/s);
    expect(organiser.state.problems).toEqual([]);
  });
});

describe('the journals and the ledger of 0.2.0', () => {
  test('give a round that was taken back and a board that was reopened', async () => {
    const { organiser, port } = await openClub({}, new App(copyOfSample('0.2.0')));
    expect(tournamentOf(organiser).rounds).toEqual([[{ red: 2, black: 1, result: null }]]);
    const player = await (await ClubGuest.enter(port)).pick(1, '239988');
    await player.until(({ moves }) => moves?.length === 3);
    expect(organiser.state.problems).toEqual([]);
  });

  test('give a shared study, with its people', () => {
    const [{ room }] = new StudyStore(dataFolder(copyOfSample('0.2.0')), new Backlog(failOn)).saved('hosted');
    expect(outline(room.study.record.root)).toBe('h2e2 h9g7 (b9c7 {[%cal Gh0g2]屏风马})');
    expect(room).toMatchObject({ members: [{ name: '小雨' }, { name: 'Minh' }], movers: 2, study: { path: [0, 1] } });
  });

  test('give a game whose host has yet to be asked for its result', () => {
    const [{ kept }] = storeIn(copyOfSample('0.2.0')).dropped();
    expect(kept.game.plies.map(makeIccs)).toEqual(['b2e2', 'b9c7']);
  });
});
