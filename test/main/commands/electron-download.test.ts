// Electron's real downloader and installer, with a stand-in for Electron, on a machine that has only loopback.
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { crc32 } from 'node:zlib';
import { expect, test } from 'vitest';
import { version } from '../../../node_modules/electron/package.json';
import { ROOT, temporaryFolder } from '../../support/command';
import { Machine } from '../../support/namespaces';

const MIRROR_PORT = 8000;
/** Sends 12 MB, and the rest when it is given a line. */
const MIRROR = `const zip = require('node:fs').readFileSync(process.argv[1]);
  require('node:http').createServer((_, response) => {
    response.writeHead(200, { 'Content-Length': zip.length }).write(zip.subarray(0, 12e6));
    process.stdin.once('data', () => response.end(zip.subarray(12e6)));
  }).listen(${MIRROR_PORT}, '127.0.0.1', () => console.log('ready'));`;

/** An archive of one executable file, not compressed. */
function zipOf(name: string, content: Buffer) {
  const words = (...values: number[]) => Buffer.from(Uint32Array.from(values).buffer);
  const common = words(20, 0, 0).subarray(0, 10);
  const details = Buffer.concat([common, words(crc32(content), content.length, content.length, name.length)]);
  const entry = Buffer.concat([words(0x04034b50), details, Buffer.from(name), content]);
  const [madeOnUnix, mode] = [Buffer.from([20, 3]), words(0o100755 * 2 ** 16, 0)];
  const listing = Buffer.concat([words(0x02014b50), madeOnUnix, details, Buffer.alloc(6), mode, Buffer.from(name)]);
  return Buffer.concat([entry, listing, words(0x06054b50, 0, 0x10001, listing.length, entry.length), Buffer.alloc(2)]);
}

const STAND_IN = zipOf('electron', Buffer.from('#!/bin/sh\necho "A window opens"\nexit\n'.padEnd(20e6)));

function firstStart(machine: Machine) {
  const clone = temporaryFolder();
  const electron = join(clone, 'node_modules', 'electron');
  for (const name of ['package.json', 'dist', 'node_modules/electron/package.json', 'node_modules/electron/install.js'])
    cpSync(join(ROOT, name), join(clone, name), { recursive: true });
  for (const scope of ['@electron', '@electron-internal'])
    symlinkSync(join(ROOT, 'node_modules', scope), join(clone, 'node_modules', scope));
  const checksum = createHash('sha256').update(STAND_IN).digest('hex');
  const checksums = { [`electron-v${version}-linux-${process.arch}.zip`]: checksum };
  writeFileSync(join(electron, 'checksums.json'), JSON.stringify(checksums));
  const env = {
    WAYLAND_DISPLAY: 'none',
    BROWSER: 'none',
    ELECTRON_OVERRIDE_DIST_PATH: '',
    ELECTRON_MIRROR: `http://127.0.0.1:${MIRROR_PORT}/`,
    electron_config_cache: temporaryFolder(),
  };
  const setUp = join(clone, 'set-up.js');
  writeFileSync(setUp, `Object.assign(process.env, ${JSON.stringify(env)})`);
  const cli = join(clone, 'dist', 'cli.js');
  const child = machine.node('--import', pathToFileURL(setUp).href, cli, '--data-dir', temporaryFolder());
  const output = { stdout: '', stderr: '' };
  child.stdout.on('data', (text) => (output.stdout += text));
  child.stderr.on('data', (text) => (output.stderr += text));
  return output;
}

async function startMirror(machine: Machine, archive: Buffer) {
  const path = join(temporaryFolder(), 'electron.zip');
  writeFileSync(path, archive);
  const mirror = machine.node('-e', MIRROR, path);
  await once(mirror.stdout, 'data');
  return { finish: () => mirror.stdin.write('\n') };
}

test('the first start shows how much of Electron has come, and then runs it', async ({ skip }) => {
  const machine = new Machine(skip);
  const mirror = await startMirror(machine, STAND_IN);
  const output = firstStart(machine);
  await expect.poll(() => output.stdout).toMatch(/\n10 of 20 MB\n$/);
  mirror.finish();
  await expect.poll(() => output.stdout).toContain('A window opens');
});

test.for([
  ['nothing answers', undefined, 'ECONNREFUSED'],
  ['the file is not Electron', Buffer.from('a hotel’s login page'), 'checksum'],
] as const)('when %s, it gives the cause and a way out, and serves a browser', async ([, archive, cause], { skip }) => {
  const machine = new Machine(skip);
  if (archive) (await startMirror(machine, archive)).finish();
  const output = firstStart(machine);
  await expect.poll(() => output.stdout).toContain('Chuhe is running');
  expect(output.stderr).toMatch(new RegExp(`^chuhe: .*${cause}.*ELECTRON_MIRROR`));
});
