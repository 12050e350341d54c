// The product as it arrives on someone else's machine, away from the checkout and its packages.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, type Page } from '@playwright/test';
import { CLI, LOOPBACK_ONLY, ROOT, startChuhe, startHost, temporaryFolder } from '../support/command';
import { button, card, clickMove, clickMoves, host, moveList, piece, resign, section } from './clicks';
import { ELECTRON_DIST, FREE_PORTS, openBrowser, spawnElectron, test } from './windows';

async function playComputer(page: Page) {
  await button(page, /^The computer/).click();
  await button(page, 'Start the game').click();
  await button(page, 'Hint').click();
  await expect(page.locator('.mark.suggested')).toHaveCount(1);
  await clickMove(page, 'h2h6');
  await expect(moveList(page)).toHaveCount(2);
}

function expectLicences(text: string) {
  for (const name of ['react', 'ws', 'zod', 'iconv-lite', 'opencc-js', 'edmonds-blossom-fixed', 'Inter', 'LXGW WenKai'])
    expect(text).toContain(`\n## ${name} `);
  expect(text).toContain('Chinese Chess Practical Dataset');
}

function expectClubIsTaken(dataDir: string, cli = CLI) {
  const args = [cli, 'host', '--club', ...LOOPBACK_ONLY, ...FREE_PORTS, '--data-dir', dataDir];
  const { status, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8', timeout: 15_000 });
  expect([status, stderr]).toEqual([1, expect.stringContaining('Another copy of Chuhe is running the club')]);
}

function npm(cwd: string, ...args: string[]) {
  return execFileSync('npm', [...args, '--silent', '--no-audit', '--no-fund'], { cwd, encoding: 'utf8' }).trim();
}

const SOURCES = {
  // The tests are run on a fresh build, which packing would otherwise make again.
  'the tarball': (folder: string) => join(folder, npm(folder, 'pack', ROOT, '--ignore-scripts')),
  'a git URL': () => `git+${pathToFileURL(ROOT).href}`,
};

for (const [name, source] of Object.entries(SOURCES)) {
  test(`installed from ${name}, chuhe opens in a browser, plays the computer, hosts a game and locks its club`, async () => {
    test.skip(
      name === 'a git URL' && !process.env.TEST_GIT_INSTALL,
      'it fetches every package again; set TEST_GIT_INSTALL',
    );
    test.slow();
    const folder = temporaryFolder();
    writeFileSync(join(folder, 'package.json'), '{}');
    npm(folder, 'install', source(folder));
    expect(readdirSync(join(folder, 'node_modules')).filter((each) => !each.startsWith('.'))).toEqual(['chuhe']);
    expectLicences(readFileSync(join(folder, 'node_modules', 'chuhe', 'dist', 'LICENCES.txt'), 'utf8'));
    const cli = join(folder, 'node_modules', '.bin', 'chuhe');

    await playComputer(await openBrowser((await startChuhe([], { cli })).link));
    const { link } = await startHost([], { cli });
    const red = await openBrowser(link);
    await expect(red.getByText('You play Red')).toBeVisible();
    await clickMoves(red, await openBrowser(link), ['h2e2', 'h9g7']);
    // Without its compiled part, the lock would let every copy in.
    expectClubIsTaken((await startHost(['--club'], { cli })).dataDir, cli);
  });
}

test('the packaged app, with its fuses set, hosts a browser, plays the computer, reviews the game and locks its club', async () => {
  test.skip(process.platform !== 'linux', 'this packages the Linux folder');
  const output = temporaryFolder();
  const version = readFileSync(join(ELECTRON_DIST, 'version'), 'utf8').trim();
  const ours = readFileSync(join(ROOT, 'electron-builder.yml'), 'utf8').replace('output: release', `output: ${output}`);
  const config = join(output, 'config.yml');
  // This fuse came with Electron 29.
  writeFileSync(config, parseInt(version) < 29 ? ours.replace(/^ *grantFileProtocolExtraPrivileges.*\n/m, '') : ours);
  writeFileSync(config, `electronDist: ${ELECTRON_DIST}\nelectronVersion: ${version}\n`, { flag: 'a' });
  execFileSync('npx', ['electron-builder', '--linux', 'dir', '--config', config], {
    cwd: ROOT,
  });
  const folder = join(output, 'linux-unpacked');
  expect(readdirSync(folder, { recursive: true }).filter((name) => name.includes('node_modules'))).toEqual([]);
  expect(readFileSync(join(folder, 'resources', 'app.asar'), 'latin1')).not.toContain('"node_modules":{');
  expectLicences(readFileSync(join(folder, 'resources', 'app.asar.unpacked', 'dist', 'LICENCES.txt'), 'utf8'));

  const [script, trace] = [join(output, 'intruder.cjs'), join(output, 'intruded')];
  writeFileSync(script, `require('fs').writeFileSync(${JSON.stringify(trace)}, '')`);
  const dataDir = temporaryFolder();
  const args = [...LOOPBACK_ONLY, ...FREE_PORTS, '--data-dir', dataDir, '--inspect=127.0.0.1:0'];
  const app = await spawnElectron(join(folder, 'chuhe-desktop'), args, { NODE_OPTIONS: `--require ${script}` });
  const page = await app.window();
  const guest = await openBrowser((await host(page)).webLink);
  expect(app.stderr()).not.toContain('Debugger listening');
  await expect(card(page, 'Red')).toContainText('Your move');
  await clickMoves(page, guest, ['h2e2', 'h9g7']);
  await expect(piece(page, 'black horse g7')).toBeVisible();
  await resign(page);
  await button(page, 'Leave').click();

  await playComputer(page);
  await resign(page);
  await button(page, 'Review').click();
  await expect(page.getByRole('slider', { name: 'winning chances' })).toBeVisible();
  await button(page, 'Explorer').click();
  await expect(button(page, /^C2=5/)).toBeVisible();
  expect(existsSync(trace)).toBe(false);

  await app.stop();
  const club = await (await spawnElectron(join(folder, 'chuhe-desktop'), args)).window();
  await section(club, 'Club').click();
  await button(club, 'Open the club').click();
  await expect(button(club, 'Organiser’s console')).toBeVisible();
  expectClubIsTaken(dataDir);
});
