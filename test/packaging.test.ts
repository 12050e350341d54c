import { expect, test } from 'vitest';
import { getConfig, validateConfiguration } from 'app-builder-lib/out/util/config/config';
import { DebugLogger } from 'builder-util';
import { ROOT } from './support/command';

test('electron-builder accepts the configuration, which covers the three systems', async () => {
  const config = await getConfig(ROOT, null, null);
  await validateConfiguration(config, new DebugLogger(false));
  expect(config).toMatchObject({
    win: { target: ['nsis', 'portable'] },
    mac: { target: [{ target: 'dmg' }] },
    linux: { target: ['AppImage', 'deb'] },
  });
});
