import { createHash } from 'node:crypto';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { filesToPack, pack } from '../../../main/backup/pack';
import { unpackBackup } from '../../../main/backup/unpack';
import { dataFolder } from '../../../main/storage/data-folder';
import { filesUnder } from '../../../main/storage/files-under';
import { App } from '../../support/app';
import { startClub } from '../../support/club';
import { ROOT, runChuhe, temporaryFolder } from '../../support/command';

const contentsOf = (folder: string) =>
  Object.fromEntries(filesUnder(folder).map((name) => [name, readFileSync(join(folder, name), 'latin1')]));

function folderWith(files: Record<string, string>) {
  const folder = temporaryFolder();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(join(folder, name, '..'), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

function backedUp() {
  const source = folderWith({ 'games/残局 đẹp.pgn': '1. h2e2 *' });
  cpSync(join(ROOT, 'test/released/0.2.0/data'), source, { recursive: true });
  const [contents, file] = [contentsOf(source), join(temporaryFolder(), 'term.zip')];
  cpSync(folderWith({ 'index/cache': 'x', 'club.json.lock': '' }), source, { recursive: true });
  expect(runChuhe('backup', file, '--data-dir', source).status).toBe(0);
  return { contents, file };
}

const OLD = { 'settings.json': '{"version":1}', 'games/mine.pgn': '1. b2e2 *' };

function expectRestored(target: string, contents: object) {
  const [kept] = readdirSync(join(target, 'before-restore'));
  const aside = Object.entries(OLD).map(([name, text]) => [`before-restore/${kept}/${name}`, text]);
  expect(contentsOf(target)).toEqual({ ...contents, ...Object.fromEntries(aside) });
}

test('a backup gives another computer the same folder without its caches, and what was there is kept', () => {
  const { contents, file } = backedUp();
  const [fresh, used] = [join(temporaryFolder(), 'new'), folderWith(OLD)];
  expect(runChuhe('restore', file, '--data-dir', fresh).status).toBe(0);
  expect(contentsOf(fresh)).toEqual(contents);
  expect(runChuhe('restore', file, '--data-dir', used).stdout).toContain('What was there is in');
  expectRestored(used, contents);
});

test('a restore that was stopped half-way is finished by the next command', async () => {
  const { contents, file } = backedUp();
  const target = folderWith(OLD);
  await unpackBackup(dataFolder(target), file);
  renameSync(join(target, 'games'), join(target, 'restoring/old/games'));
  runChuhe('backup', join(temporaryFolder(), 'again.zip'), '--data-dir', target);
  expectRestored(target, contents);
});

test('a file that was made while a restore stood half done replaces nothing', async () => {
  const target = folderWith(OLD);
  await unpackBackup(dataFolder(target), backedUp().file);
  renameSync(join(target, 'settings.json'), join(target, 'restoring/old/settings.json'));
  writeFileSync(join(target, 'settings.json'), 'since');
  runChuhe('people', '--data-dir', target);
  expect(Object.values(contentsOf(join(target, 'before-restore'))).sort()).toEqual(
    [...Object.values(OLD), 'since'].sort(),
  );
});

test('a backup that is damaged, foreign or reaches outside its folder is refused, and changes nothing', () => {
  const { file } = backedUp();
  const whole = readFileSync(file);
  const listing = (name: string, version = 1) => {
    const files = [[name, createHash('sha256').update('x').digest('hex')]];
    return zipSync({
      [name]: Buffer.from('x'),
      'chuhe-backup.json': Buffer.from(JSON.stringify({ version, date: '2026-12-25', files })),
    });
  };
  const { 'club.json': _, ...lacking } = unzipSync(whole);
  const cases: [Uint8Array, string][] = [
    [whole.subarray(0, -200), 'damaged'],
    [zipSync({ ...lacking, 'club.json': Buffer.from('{}') }), 'damaged'],
    [zipSync(lacking), 'damaged'],
    [new Uint8Array(), 'not a backup'],
    [zipSync({ 'a.pgn': Buffer.from('1. h2e2') }), 'not a backup'],
    [listing('games/a.pgn', 2), 'newer'],
    ...['../escaped', '/tmp/escaped', 'games/../../escaped', '..\\escaped', 'restoring/old/a'].map(
      (name): [Uint8Array, string] => [listing(name), 'outside'],
    ),
  ];
  const parent = folderWith(Object.fromEntries(Object.entries(OLD).map(([name, text]) => [`data/${name}`, text])));
  const before = contentsOf(parent);
  for (const [bytes, cause] of cases) {
    writeFileSync(file, bytes);
    expect(runChuhe('restore', file, '--data-dir', join(parent, 'data'))).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(cause),
    });
  }
  expect(contentsOf(parent)).toEqual(before);
  expect(runChuhe('restore', file, '--data-dir', join(parent, 'none')).status).toBe(1);
  expect(existsSync(join(parent, 'none'))).toBe(false);
});

test('a running club can be backed up, and is not restored over; nor does a backup replace one of its own files', async () => {
  const { dataDir } = await startClub();
  const file = join(temporaryFolder(), 'term.zip');
  expect(runChuhe('backup', file, '--data-dir', dataDir).status).toBe(0);
  expect(runChuhe('restore', file, '--data-dir', dataDir).stderr).toContain('Close it first');
  expect(runChuhe('backup', join(dataDir, 'club.json'), '--data-dir', dataDir).status).toBe(1);
  expect(JSON.parse(readFileSync(join(dataDir, 'club.json'), 'utf8')).club.settings.name).toBe('Friday club');
});

test('a library whose disk is unplugged stops the backup, and the last one stays', () => {
  const [source, disk] = [folderWith({ 'settings.json': '{"version":1}' }), folderWith({ 'mine.pgn': '1. b2e2 *' })];
  const file = join(temporaryFolder(), 'term.zip');
  symlinkSync(disk, join(source, 'games'), 'junction');
  runChuhe('backup', file, '--data-dir', source);
  rmSync(disk, { recursive: true });
  expect(runChuhe('backup', file, '--data-dir', source)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Is its disk plugged in?'),
  });
  expect(Object.keys(unzipSync(readFileSync(file)))).toContain('games/mine.pgn');
});

test('a game that is filed while the backup is being written is in it all the same', async () => {
  const data = dataFolder(folderWith({ 'games/mine.pgn': '1. b2e2 *', 'journal/a.table.jsonl': 'moves' }));
  const sources = filesToPack(data);
  renameSync(join(data.journals, 'a.table.jsonl'), join(data.root, 'games/a.pgn'));
  const packed = unzipSync(await buffer(pack(data, sources)));
  expect(Buffer.from(packed['journal/a.table.jsonl']).toString()).toBe('moves');
});

test('the window makes the same backup, and its restore takes effect at the next start', async () => {
  const [source, target] = [new App(), new App()];
  await source.api.changeSettings({ name: 'Coach' });
  for (
    let piece = await source.api.readBackup(true), isFirst = true;
    piece;
    piece = await source.api.readBackup(false), isFirst = false
  )
    await target.api.sendBackup(piece, isFirst);
  expect(await target.api.checkBackup()).toMatchObject({ ok: true, value: { files: 1 } });
  expect(await target.api.restoreBackup()).toBeNull();
  await target.owner.close();
  expect(new App(target.dataDir).owner.state.settings.name).toBe('Coach');
});
