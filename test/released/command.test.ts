// The command line as released. A row may be added, and never changed.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { parseCommandLine } from '../../main/commands/program';
import { runChuhe, temporaryFolder } from '../support/command';

const COMMON = { dataDir: 'dir', bind: '127.0.0.1' };

test.each([
  ['', { command: 'app' }],
  ['--browser --port 1 --web-port 2', { command: 'app', options: { browser: true, port: 1, webPort: 2, ...COMMON } }],
  ['README.md docs', { command: 'app', options: { files: [resolve('README.md'), resolve('docs')] } }],
  ['join localhost:9990', { command: 'app', options: { join: 'localhost:9990', ...COMMON } }],
  ['join localhost --computer 8', { command: 'computer', address: 'localhost', level: 8, options: COMMON }],
  ['host', { command: 'host', options: { startPacket: true, chat: 'free', ...COMMON } }],
  [
    'host --port 0 --web-port 80 --no-start-packet',
    { command: 'host', options: { port: 0, webPort: 80, startPacket: false } },
  ],
  ['host --code --chat off', { options: { code: true, chat: 'off' } }],
  ['host --code 1234 --chat phrases', { options: { code: '1234', chat: 'phrases' } }],
  ['host --club', { options: { club: true } }],
  ['host --club Friday', { options: { club: 'Friday' } }],
  ['convert a -', { command: 'convert', files: ['a', '-'], options: { to: 'pgn' } }],
  [
    'convert a --to json --notation wxf --encoding gbk',
    { options: { to: 'json', notation: 'wxf', encoding: 'gb18030' } },
  ],
  ['convert a --notation chinese', { options: { notation: 'chinese' } }],
  ['convert a --notation iccs', { options: { notation: 'iccs' } }],
  ['perft 3 4k4/9 w', { command: 'perft', depth: 3, fen: '4k4/9 w' }],
])('chuhe %s', (line, meaning) => {
  const args = `${line} --data-dir dir --bind 127.0.0.1`.trim().split(' ');
  expect(parseCommandLine(args)).toMatchObject(meaning);
});

test('chuhe convert --to json keeps its fields', () => {
  const path = join(temporaryFolder(), 'game.pgn');
  writeFileSync(
    path,
    '[Red "甲"]\n[Black "乙"]\n[FEN "3k5/9/9/9/9/9/9/9/9/4K3R w - - 0 1"]\n1. i0i1 (1. i0i2) d9d8 2. i1d1 1-0',
  );
  expect(JSON.parse(runChuhe('convert', path, '--to', 'json').stdout)).toMatchObject([
    {
      red: '甲',
      black: '乙',
      tags: { Red: '甲' },
      fen: '3k5/9/9/9/9/9/9/9/9/4K3R w - - 0 1',
      moves: ['i0i1', 'd9d8', 'i1d1'],
      nodes: 4,
      result: '1-0',
      ruling: { result: '1-0', reason: 'checkmate' },
      warnings: [],
    },
  ]);
});

test('the usual ports stay 9999 and 9998', () => {
  expect(runChuhe('--help').stdout).toMatch(/--port [^]*default: 9999[^]*--web-port [^]*default:\s+9998/);
});
