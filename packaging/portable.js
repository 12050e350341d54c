// @ts-check
// electron-builder's own portable target takes no script. It either unpacks to a new path at each launch, or has a
// second copy delete the first one's files. So ours is compiled here, from the folder that went into the installer.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { getMakeNsisPath } from 'app-builder-lib/out/toolsets/windows.js';

/** @typedef {import('app-builder-lib/out/targets/nsis/NsisTarget.js').NsisTarget} NsisTarget */

/** @param {import('electron-builder').BuildResult} result */
export async function afterAllArtifactBuild({ outDir, platformToTargets }) {
  const installer = [...platformToTargets.values()].find((targets) => targets.has('nsis'))?.get('nsis');
  if (!installer) return [];
  const { archs, packager } = /** @type {NsisTarget} */ (installer);
  const { productFilename, version } = packager.appInfo;
  const file = join(outDir, `${productFilename}-${version}-portable.exe`);
  const [appDir] = archs.values();
  const defines = { PRODUCT: productFilename, APP_DIR: appDir, ICON: await packager.getIconPath(), OUT_FILE: file };
  const { path, env } = await getMakeNsisPath(null);
  const flags = Object.entries(defines).map(([name, value]) => `-D${name}=${value}`);
  execFileSync(path, ['-V2', ...flags, join(import.meta.dirname, 'portable.nsi')], {
    env: { ...process.env, ...env },
    stdio: 'inherit',
  });
  return [file];
}
