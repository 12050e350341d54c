import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { dataFolder } from '../../../main/storage/data-folder';
import { FIRST_HOSTING } from '../../../shared/owner/hosting';
import { DEFAULT_TERMS } from '../../../shared/rooms/game/terms';
import { App, playMoves, twoApps, USUAL_REQUEST } from '../../support/app';
import { temporaryFolder } from '../../support/command';
import { serve } from '../../support/sockets';

const CHOSEN = { side: 'black', terms: { ...DEFAULT_TERMS, takebacks: 'off' }, chatRule: 'off' } as const;

test('the last hosting outlasts a change of settings and a restart', async () => {
  const app = new App();
  await app.host(CHOSEN);
  await app.api.changeSettings({ name: 'Minh' });
  await app.owner.close();
  expect(new App(app.dataDir).owner.state.lastHosting).toEqual({ ...FIRST_HOSTING, ...CHOSEN });
});

test('a hosting whose doors stayed shut is not remembered', async () => {
  const app = new App(undefined, { port: (await serve()).port });
  expect((await app.api.host(USUAL_REQUEST)).ok).toBe(false);
  expect(app.owner.state.lastHosting).toBeUndefined();
});

test('remembered terms that cannot be played are dropped, and cost no setting', () => {
  const dataDir = temporaryFolder();
  const lastHosting = { ...FIRST_HOSTING, terms: { ...DEFAULT_TERMS, fen: 'no position' } };
  writeFileSync(dataFolder(dataDir).settings, JSON.stringify({ version: 1, name: 'Minh', lastHosting }));
  expect(new App(dataDir).owner.state).toMatchObject({
    lastHosting: undefined,
    settings: { name: 'Minh' },
    problems: [],
  });
});

test("a saved game knows its player's side and its opening, and is not listed while it is open", async () => {
  const { host, guest } = await twoApps();
  await playMoves(host, guest, ['h2e2', 'h7e7']);
  for (const app of [host, guest]) await app.until(({ moves }) => moves?.length === 2);
  for (const app of [guest, host]) await app.api.leave('kept');
  for (const [app, side] of [
    [host, 'red'],
    [guest, 'black'],
  ] as const) {
    await expect.poll(() => app.state.savedGames).toMatchObject([{ side, opening: 'D00' }]);
    await app.api.continueGame(app.state.savedGames[0].id);
    await app.until(({ moves }) => moves?.length === 2);
    expect(app.state.savedGames).toEqual([]);
  }
});
