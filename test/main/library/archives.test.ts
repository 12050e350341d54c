import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import AdmZip from 'adm-zip';
import { expect, test } from 'vitest';
import { MAX_UNPACKED_BYTES } from '../../../shared/owner/library';
import { App } from '../../support/app';
import { runChuhe, temporaryFolder } from '../../support/command';
import { gbk } from '../../support/records';
import { referenceCases } from '../../support/reference';
import { recordsIn } from './helpers';

const CENTRAL = { signature: 'PK\x01\x02', flags: 8, size: 24 };

/** As Chinese Windows makes one, with its names in GBK. */
function zipOf(files: Record<string, string>) {
  const zip = new AdmZip(undefined, {
    decoder: { efs: false, encode: gbk, decode: (raw) => new TextDecoder('gb18030').decode(raw) },
  });
  for (const [name, content] of Object.entries(files)) zip.addFile(name, Buffer.from(content));
  return zip.toBuffer();
}

function claiming(field: 'flags' | 'size', value: number) {
  const zip = zipOf({ 'a.pgn': 'h2e2 h9g7 *' });
  zip.writeUInt32LE(value, zip.indexOf(CENTRAL.signature) + CENTRAL[field]);
  return zip;
}

test('the files in a folder’s archives are imported, and reported with their folders', async () => {
  const folder = join(temporaryFolder(), 'books');
  mkdirSync(join(folder, 'old'), { recursive: true });
  const zip = zipOf({ '全国象棋赛/中局.pgn': 'h2e2 *', '全国象棋赛/说明.txt': 'Dear all', '__MACOSX/._a': 'junk' });
  writeFileSync(join(folder, 'old', 'all.zip'), zip);
  writeFileSync(join(folder, 'one.pgn.gz'), gzipSync('c3c4 *'));
  const app = new App();
  await app.library('beginImport', 'books', null);
  await app.library('importParts', [{ path: folder }]);
  expect((await app.library('endImport')).failures).toMatchObject([{ file: 'books/old/all.zip/全国象棋赛/说明.txt' }]);
  expect(recordsIn(app.dataDir).map(({ tags }) => tags.Title)).toEqual(['中局', 'one']);
});

test('an archive that cannot be taken is refused with its cause', async () => {
  const [piece, pieceBytes] = [gzipSync(Buffer.alloc(2 ** 24)), 2 ** 24];
  const { failures, added } = await new App().import({
    'huge.zip': claiming('size', MAX_UNPACKED_BYTES + 1),
    'huge.gz': Buffer.concat(Array.from({ length: (4 * MAX_UNPACKED_BYTES) / pieceBytes }, () => piece)),
    'lying.zip': claiming('size', 4),
    'locked.zip': claiming('flags', 1),
    'cut.zip': zipOf({ 'a.pgn': 'h2e2 *' }).subarray(0, 50),
    'cut.gz': gzipSync('h2e2 h9g7 *').subarray(0, 18),
  });
  expect([added, ...failures.map(({ file, fault }) => `${file} ${fault.code}`)]).toEqual([
    0,
    'huge.zip unpacks-too-large',
    'huge.gz unpacks-too-large',
    'lying.zip/a.pgn damaged-archive',
    'locked.zip/a.pgn locked-archive',
    'cut.zip damaged-archive',
    'cut.gz damaged-archive',
  ]);
});

test('chuhe convert reads archives, and states the limit', () => {
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'a.zip'), zipOf({ 'a.pgn': 'h2e2 *', 'b.pgn': 'c3c4 *' }));
  writeFileSync(join(folder, 'b.gz'), gzipSync('g3g4 *'));
  writeFileSync(join(folder, 'c.zip'), claiming('size', MAX_UNPACKED_BYTES + 1));
  const { status, stdout, stderr } = runChuhe('convert', '--to', 'json', folder);
  expect(JSON.parse(stdout).flatMap(({ moves }) => moves)).toEqual(['h2e2', 'c3c4', 'g3g4']);
  expect([status, stderr]).toEqual([1, expect.stringContaining('c.zip: This archive unpacks to more than 512 MiB')]);
});

for (const { name, base64, expect: answers } of referenceCases('records-as-saved').filter((each) => each.base64)) {
  test(`the published ${name} gives its answers`, () => {
    const path = join(temporaryFolder(), name);
    writeFileSync(path, Buffer.from(base64, 'base64'));
    const games = JSON.parse(runChuhe('convert', '--to', 'json', path).stdout);
    expect({ ...games[0], games: games.length, moves: games[0].moves.join(' ') }).toMatchObject(answers);
  });
}
