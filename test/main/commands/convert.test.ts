import { linkSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { makeIccs } from '../../../shared/notation/iccs';
import { readRecords } from '../../../shared/records/read';
import { mainLine } from '../../../shared/records/record';
import { replay } from '../../../shared/records/replay';
import { START_FEN } from '../../../shared/rules/fen';
import { runChuhe, temporaryFolder } from '../../support/command';
import { gbk, makeCbr } from '../../support/records';
import { referenceFile } from '../../support/reference';
import { RED_MATES, valueOf } from '../../support/xiangqi';

function fileOf(content: string | Uint8Array, name = 'game.txt') {
  const path = join(temporaryFolder(), name);
  writeFileSync(path, content);
  return path;
}

const json = (...args: string[]) => JSON.parse(runChuhe('convert', '--to', 'json', ...args).stdout);

test('writes PGN in UTF-8 with Chinese moves, or as it is told', () => {
  const file = fileOf(gbk('[Red "红方"]\n1. h2e2 (1. c3c4) h9g7 1-0'));
  const tags = '[Game "Chinese Chess"]\n[Red "红方"]\n[Result "1-0"]\n';
  expect(runChuhe('convert', file)).toEqual({
    status: 0,
    stderr: '',
    stdout: `${tags}[Format "Chinese"]\n\n1. 炮二平五\n(1. 兵七进一)\n1. ... 马８进７\n1-0\n`,
  });
  expect(runChuhe('convert', file, '--notation', 'wxf').stdout).toContain('1. C2=5');
  expect(json(file, '--notation', 'chinese')[0].moves).toEqual(['炮二平五', '马８进７']);
  expect(json(file, '--encoding', 'big5')[0].red).not.toBe('红方');
});

test("JSON has the record's own result beside the referee's ruling", () => {
  const shuffle = 'a0a1 a9a8 a1a0 a8a9 ';
  const [mate, repeated, playedOn] = json(
    fileOf(
      `[White "a"]\n[Black "?"]\n${RED_MATES.join(' ')} *\n[Red ""]\n${shuffle.repeat(2)}1-0\n[Red ""]\n${shuffle.repeat(2)}h2e2`,
    ),
  );
  expect(mate).toEqual({
    opening: { code: 'B00', name: '中炮局' },
    red: 'a',
    black: '',
    tags: { White: 'a', Black: '?' },
    fen: START_FEN,
    moves: RED_MATES,
    nodes: 7,
    result: '*',
    ruling: { result: '1-0', reason: 'checkmate' },
    warnings: [],
  });
  expect([repeated.result, repeated.ruling, playedOn.ruling]).toEqual([
    '1-0',
    { result: '1/2-1/2', reason: 'repetition' },
    null,
  ]);
});

test('a bad move is a warning that names the game, the move and the line, and only an unreadable file is a failure', () => {
  const file = fileOf('[Red "a"]\n1. h2e2 *\n\n[Red "b"]\n1. h2e2\na9a1');
  const warning = 'Game 2 (b – ?), line 6: Black’s move 1, “a9a1”, is illegal. The moves before it are kept.';
  expect(runChuhe('convert', file)).toMatchObject({ status: 0, stderr: `chuhe: ${file}: ${warning}\n` });
  expect(json(file)[1]).toMatchObject({ moves: ['h2e2'], warnings: [warning] });

  const { status, stdout, stderr } = runChuhe('convert', '--to', 'json', 'no-such-file', fileOf('1. h2e2'));
  expect([status, JSON.parse(stdout).length, stderr]).toEqual([1, 1, 'chuhe: no-such-file: There is no such file.\n']);
});

test('a name with quotes, brackets, a line break and a terminal escape survives, and reaches no terminal', () => {
  const name = 'a "b" [c]\n\\\u001b[2J';
  const { stdout } = runChuhe('convert', fileOf(makeCbr([['h2e2', 'none']], name), 'named.pgn'));
  expect(stdout).not.toContain('\u001b');
  expect(json(fileOf(stdout))[0].red).toBe(name);
});

test('control and direction characters reach a terminal neither in a message nor in PGN', () => {
  const name = 'a\u202eb\u009bc\u2066';
  const { stdout, stderr } = runChuhe('convert', fileOf(`[Red "${name}"]\n1. h2e2 {${name}} ${name}x`));
  expect(stderr).toContain('cannot be read as a move');
  expect(stdout + stderr).not.toMatch(/[\u202e\u009b\u2066]/);
  expect(json(fileOf(stdout))[0].red).toBe(name);
});

describe('--output', () => {
  test.each(['pgn', 'json'])('replaces a file with the %s that would have been printed', (format) => {
    const [input, output] = [fileOf(gbk('[Red "红方"]\n1. h2e2')), fileOf('older and longer '.repeat(99))];
    const args = ['convert', input, '--to', format];
    expect(runChuhe(...args, '--output', output)).toEqual({ status: 0, stdout: '', stderr: '' });
    expect(readFileSync(output, 'utf8')).toBe(runChuhe(...args).stdout);
    expect(readdirSync(dirname(output))).toEqual(['game.txt']);
  });

  test('inside a folder that is being read does not read itself', () => {
    const folder = dirname(fileOf('1. h2e2'));
    expect(runChuhe('convert', folder, '--to', 'json', '-o', join(folder, 'z.json')).stderr).toBe('');
    expect(JSON.parse(readFileSync(join(folder, 'z.json'), 'utf8'))).toHaveLength(1);
  });

  test.each(['pgn', 'json'])('leaves an existing file alone when nothing could be read, for %s', (format) => {
    const output = fileOf('precious');
    const { status, stderr } = runChuhe('convert', 'no-such-file', fileOf(''), '--to', format, '--output', output);
    expect([status, readFileSync(output, 'utf8')]).toEqual([1, 'precious']);
    expect(stderr).toContain(`chuhe: ${output}: No game was read, so nothing was written.\n`);
  });

  test('refuses an input under any name, a folder and an impossible path, each in one line', () => {
    const input = fileOf('A title\n1. h2e2');
    const alias = join(temporaryFolder(), 'alias.pgn');
    linkSync(input, alias);
    for (const [source, output, message] of [
      [input, input, 'one of the files to be read'],
      [input, alias, 'one of the files to be read'],
      [dirname(input), input, 'one of the files to be read'],
      [input, dirname(input), 'the name of a file'],
      [input, '', 'the name of a file'],
      [fileOf('1. h2e2'), join(input, 'below.pgn'), 'is a file, not a folder'],
    ]) {
      const { status, stderr } = runChuhe('convert', source, '--output', output);
      expect([status, stderr]).toEqual([1, expect.stringMatching(`^chuhe: .*${message}.*\n$`)]);
    }
    expect(readFileSync(input, 'utf8')).toBe('A title\n1. h2e2');
  });
});

const answers = referenceFile('records/expected.json');
for (const [name, { games }] of Object.entries<{ games: object[] }>(
  answers ? JSON.parse(readFileSync(answers, 'utf8')) : {},
)) {
  test(`the published ${name} gives its answers, and again once written as PGN`, () => {
    const file = join(dirname(answers!), name);
    for (const path of [file, fileOf(runChuhe('convert', file).stdout)]) {
      expect(json(path).map((game) => ({ ...game, fen: game.fen.split(' ', 2).join(' ') }))).toMatchObject(games);
    }
  });
}

const collection = referenceFile('collection/games.pgn.gz');
test.runIf(collection)(
  'the published collection gives its moves, with a warning for exactly its bad games',
  () => {
    const rows = gunzipSync(readFileSync(join(dirname(collection!), 'moves.tsv.gz')))
      .toString()
      .trimEnd()
      .split('\n');
    const wrong: string[] = [];
    let count = 0;
    for (const draft of valueOf(readRecords(gunzipSync(readFileSync(collection!)))).drafts) {
      const { record, warnings } = replay(draft);
      const [number, status, , moves = ''] = rows[count++].split('\t');
      if (mainLine(record.root).map(makeIccs).join(' ') !== moves || warnings.length !== Number(status === 'illegal'))
        wrong.push(number);
    }
    expect([count, wrong]).toEqual([rows.length, []]);
  },
  180_000,
);

test('writes for the program that it is told', () => {
  const file = fileOf('[Red "Lại 许"]\n1. h2e2 *\n[Red "b"]\n1. c3c4 *');
  const output = join(dirname(file), 'out.pgn');
  expect(runChuhe('convert', file, '--for', 'xqbase', '-o', output).status).toBe(0);
  expect(readFileSync(output).includes(gbk('1. 炮二平五\r\n*\r\n\r\n[Game'))).toBe(true);
  expect(json(output).map(({ red }) => red)).toEqual(['Lại 许', 'b']);
  expect(runChuhe('convert', file, '--for', 'universal').stdout).toMatch(/1\. h2-?e2/i);
  expect(runChuhe('convert', file, '--for', 'xqbase', '--to', 'json')).toMatchObject({ status: 1, stdout: '' });
});

test('no control or direction character reaches a terminal, in either format', () => {
  const file = fileOf('[Red "a\u001b[2J\u009b\u202eb"]\n1. h2e2 {c\u001b\u009b\u2066} x\u202e\u001by *');
  for (const to of ['pgn', 'json']) {
    const { stdout, stderr } = runChuhe('convert', file, '--to', to);
    expect(stdout).toContain('Red');
    expect((stdout + stderr).replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Bidi_C}]/u);
  }
});
