import { describe, expect, test } from 'vitest';
import { version } from '../../../package.json';
import { playMoves } from '../../support/app';
import { ClassicPeer } from '../../support/classic-peer';
import { runChuhe, savedGames, startChuhe, startHost } from '../../support/command';
import { referenceCases } from '../../support/reference';
import { serve } from '../../support/sockets';

test('--version and --help', () => {
  expect(runChuhe('--version')).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' });
  expect(runChuhe('--help').stdout).toMatch(/--data-dir[^]*host[^]*join[^]*perft/);
});

describe('perft', () => {
  test.each([
    [['3'], '79666'],
    [['0'], '1'],
    [['1', '3k5/9/9/9/9/9/9/9/9/4K3R w - - 0 1'], '14'],
    [['1', '3k5/9/9/9/9/9/9/9/9/4K3R', 'b', '-', '-', '0', '1'], '1'],
  ])('%j is %s', (args, count) =>
    expect(runChuhe('perft', ...args)).toEqual({ status: 0, stdout: `${count}\n`, stderr: '' }),
  );

  for (const { fen, counts } of referenceCases('perft')) {
    test(`gives the published counts for ${fen}`, () => {
      expect(counts.map((_, index) => Number(runChuhe('perft', String(index + 1), fen).stdout))).toEqual(counts);
    });
  }
});

test.each([
  [['perft', '1', '3k5/9/9/9/9/9/9/9/9/4KB3 w'], 'The red elephant on f0 can never reach that point.'],
  [['perft', '1', '9/9/9/9/9/9/9/9/9/4K4 w'], 'The black general is missing.'],
  [['perft', 'deep'], 'whole number'],
  [['perft'], 'depth'],
  [['host', '--port', '70000'], 'whole number from 0 to 65535'],
  [['host', '--prot', '1'], 'Did you mean --port?'],
  [['host', '--bind', 'wifi'], 'IP address'],
  [['join', '127.0.0'], '“127.0.0” is not an address'],
  [['hots'], "unknown command 'hots'"],
])('%j is an error in one line', (args, message) => {
  const { status, stdout, stderr } = runChuhe(...args);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/^chuhe: .*\n$/);
  expect(stderr).toContain(message);
});

describe('host', () => {
  test('prints its address and its web link', async () => {
    expect((await startHost()).output.stdout).toMatch(/^127\.0\.0\.1:\d+\nhttp:\/\/127\.0\.0\.1:\d+\/\n$/);
  });

  test.each([
    ['--port', '--web-port'],
    ['--web-port', '--port'],
  ])('says when %s is in use', async (flag, otherFlag) => {
    const { port } = await serve();
    const stderr = `chuhe: Port ${port} is already in use. Choose another with ${flag}.\n`;
    expect(runChuhe('host', flag, String(port), otherFlag, '0')).toEqual({ status: 1, stdout: '', stderr });
  });

  test.skipIf(process.platform === 'win32')('files its games when it is stopped', async () => {
    const host = await startHost();
    const [red, black] = [await ClassicPeer.join(host.port), await ClassicPeer.join(host.port)];
    await red.until(({ starts }) => starts === 1);
    await playMoves(red, black, ['h2e2']);
    await black.until(({ moves }) => moves.length === 1);
    expect(await host.stop('SIGINT')).toEqual([0, null]);
    expect(savedGames(host.dataDir)).toEqual([expect.stringContaining('炮二平五')]);
  });
});

// Elsewhere it would open a real browser.
test.runIf(process.platform === 'linux')(
  'without Electron, the app says why in one line and serves itself',
  async () => {
    const env = { WAYLAND_DISPLAY: 'none', BROWSER: 'true', ELECTRON_OVERRIDE_DIST_PATH: 'nowhere' };
    const { link, output } = await startChuhe([], { env });
    expect(output.stderr).toMatch(/^chuhe: there is no Electron .* opens in a browser instead\n$/);
    expect(await (await fetch(link)).text()).toContain('<title>Chuhe</title>');
  },
);
