import { execFileSync, spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { getConfig, validateConfiguration } from 'app-builder-lib/out/util/config/config';
import { DebugLogger } from 'builder-util';
import { ROOT, temporaryFolder } from './support/command';
import { makeCbr } from './support/records';

const config = await getConfig(ROOT, null, null);

test('electron-builder accepts the configuration, which covers the three systems', async () => {
  await validateConfiguration(config, new DebugLogger(false));
  expect(config).toMatchObject({
    win: { target: ['nsis'] },
    mac: { target: [{ target: 'dmg' }], minimumSystemVersion: '13.0' },
    linux: { target: ['AppImage', 'deb'] },
  });
});

test("electron-builder's file associations, which take the default elsewhere, are used only as alternates on macOS", () => {
  expect([config, config.win, config.linux].flatMap((each) => each?.fileAssociations ?? [])).toEqual([]);
  expect(config.mac?.fileAssociations).toMatchObject([{ rank: 'Alternate' }]);
});

const hasTypes = existsSync('/usr/share/mime/globs2') && spawnSync('gio', ['version']).status === 0;
test.runIf(hasTypes)(
  "with the deb's types installed, records are offered to Chuhe, and comics and COBOL are not",
  () => {
    const home = temporaryFolder();
    mkdirSync(join(home, 'mime', 'packages'), { recursive: true });
    copyFileSync('/usr/share/mime/packages/freedesktop.org.xml', join(home, 'mime', 'packages', 'freedesktop.org.xml'));
    copyFileSync(join(ROOT, config.deb!.fpm![0].split('=')[0]), join(home, 'mime', 'packages', 'chuhe.xml'));
    const env = { ...process.env, XDG_DATA_HOME: home, XDG_DATA_DIRS: home, PKGSYSTEM_ENABLE_FSYNC: '0' };
    execFileSync('update-mime-database', [join(home, 'mime')], { env });
    const files = {
      'game.pgn': '[Event "a"]',
      'game.xqf': 'XQ\n',
      'game.wxf': 'FORMAT WXF',
      'game.cbr': makeCbr([['h2e2', 'none']], 'a'),
      'games.cbl': 'CCBridgeLibrary\0',
      'comic.cbr': 'Rar!\u001a\u0007\0',
      'payroll.cbl': '       IDENTIFICATION DIVISION.\n',
    };
    const offered = Object.entries(files).filter(([name, content]) => {
      writeFileSync(join(home, name), content);
      const info = execFileSync('gio', ['info', '-a', 'standard::content-type', join(home, name)], { env });
      return config.linux!.mimeTypes!.includes(/content-type: (\S+)/.exec(String(info))![1]);
    });
    expect(offered.map(([name]) => name)).toEqual(['game.pgn', 'game.xqf', 'game.wxf', 'game.cbr', 'games.cbl']);
  },
);
