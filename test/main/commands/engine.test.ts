import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { describe, expect, test } from 'vitest';
import { detectEngine } from '../../../main/engine/detect';
import { CLI, onCleanup, runChuhe, temporaryFolder } from '../../support/command';
import { RUNNER } from '../../support/engines';
import { gameOf, valueOf } from '../../support/xiangqi';

function startEngine() {
  const child = spawn(process.execPath, [CLI, 'engine']);
  onCleanup(() => child.kill('SIGKILL'));
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  /** Gives everything that it says, up to the line that is awaited. */
  async function ask(commands: string, awaited = /^bestmove/) {
    child.stdin.write(`${commands}\n`);
    const heard: string[] = [];
    do heard.push((await lines.next()).value);
    while (!awaited.test(heard.at(-1) ?? expect.unreachable(heard.join('\n'))));
    return heard;
  }
  return { child, ask };
}

describe('`chuhe engine`', () => {
  test('greets, and plays with ranks from 0', async () => {
    const { ask, child } = startEngine();
    expect(await ask('uci', /^uciok$/)).toContain('option name MultiPV type spin default 1 min 1 max 128');
    const heard = await ask('ucinewgame\r\nposition startpos moves h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 h0h7\r\ngo depth 6');
    expect(heard.slice(-2)).toEqual([
      expect.stringMatching(/^info depth 6 multipv 1 score cp \d{3} nodes \d+ .* pv h9h7 /),
      expect.stringMatching(/^bestmove h9h7 ponder /),
    ]);
    child.stdin.write('quit\n');
    expect(await once(child, 'exit')).toEqual([0, null]);
  });

  test('gives mates in moves, for the side to move, and no move where there is none', async () => {
    const { ask } = startEngine();
    expect((await ask('position fen 4k4/9/9/9/9/9/9/9/R8/1R1K5 w\ngo mate 2')).at(-2)).toContain('score mate 2 ');
    expect((await ask('position fen 4k4/R8/9/9/9/9/9/9/p8/1R1K5 b\ngo depth 5')).at(-2)).toContain('score mate -2 ');
    expect(await ask('position fen 1R2k4/R8/9/9/9/9/9/9/9/3K5 b\ngo depth 5')).toEqual([
      'info depth 0 score mate 0',
      'bestmove (none)',
    ]);
  });

  test('gives the same for the same nodes, several lines, and only the moves that it is told to search', async () => {
    const { ask } = startEngine();
    const untimed = async (commands: string) =>
      (await ask(commands)).map((line) => line.replace(/nps \d+ time \d+/, ''));
    expect(await untimed('go nodes 30000')).toEqual(await untimed('ucinewgame\ngo nodes 30000'));
    expect(
      (await ask('setoption name multipv value 3\ngo depth 4'))
        .slice(-4, -1)
        .map((line) => /multipv (\d)/.exec(line)![1]),
    ).toEqual(['1', '2', '3']);
    expect((await ask('go depth 3 searchmoves a3a4')).at(-1)).toMatch(/^bestmove a3a4/);
    expect((await ask('go wtime 200 btime 200 winc 0 binc 0')).at(-1)).toMatch(/^bestmove [a-i]\d[a-i]\d/);
  });

  test('is ready while it searches without end, and keeps its move until it is stopped', async () => {
    const { ask } = startEngine();
    await ask('go infinite', /^info depth 8 /);
    expect((await ask('isready', /^readyok$/)).join()).not.toContain('bestmove');
    expect(gameOf([(await ask('stop')).at(-1)!.split(' ')[1]]).plies).toHaveLength(1);
    await ask('position fen 4k4/9/9/9/9/9/9/9/R8/1R1K5 w\ngo infinite', /score mate 2/);
    expect((await ask('isready', /^readyok$/)).join()).not.toContain('bestmove');
    await ask('stop');
  });

  test.each([
    'hello',
    '\u001b[2J\u0000',
    'position',
    'position fen',
    'position fen 9/9 w',
    'position fen 4k4/9/9/9/9/9/9/9/9/4K4 w',
    'position fen 3k5/9/9/9/9/9/9/9/RRR6/4K4 w',
    'position fen 3k5/9/9/9/9/9/9/9/B8/4K4 w',
    'position startpos moves a0a9',
    'position startpos h2e2',
    'setoption name Hash value lots',
    'setoption name Hash value 99999999',
    'setoption name Colour value red',
    'setoption',
    'go depth deep movetime 5',
  ])('answers %j with an info string, and goes on', async (line) => {
    const { ask } = startEngine();
    const heard = await ask(`${line}\nisready`, /^readyok$/);
    expect(heard[0]).toMatch(/^info string \P{Cc}+$/u);
    expect((await ask('position startpos\ngo depth 1')).at(-1)).toMatch(/^bestmove [a-i]\d/);
  });

  test('searches no other position in place of one that it refused', async () =>
    expect((await startEngine().ask('position startpos moves h2e2 h2e2\ngo depth 1')).at(-1)).toBe('bestmove (none)'));

  test.each([
    ['go depth 7', /^info depth 7 .*\nbestmove/m],
    ['go infinite', /^bestmove/m],
    ['go perft 3', /^Nodes searched: 79666$/m],
  ])('sees a script out, and ends with it: %s', (input, expected) =>
    expect(spawnSync(process.execPath, [CLI, 'engine'], { input, encoding: 'utf8' })).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(expected),
      stderr: '',
    }),
  );

  test.runIf(process.platform === 'linux')('passes for an outside engine', async () => {
    const path = join(temporaryFolder(), 'chuhe');
    writeFileSync(path, `#!/bin/sh\nexec '${process.execPath}' '${CLI}' engine`, { mode: 0o755 });
    expect(valueOf(await detectEngine({ runner: RUNNER, path, patienceMs: 10_000 })).dialect).toEqual({
      protocol: 'uci',
      firstRank: 0,
      letters: 'nb',
    });
  });
});

describe('`chuhe review`', () => {
  function fileOf(text: string) {
    const path = join(temporaryFolder(), 'games.pgn');
    writeFileSync(path, text);
    return path;
  }
  const BLUNDER = '[Red "a"]\nh2e2 h9g7 h0g2 i9h9 i0h0 b9c7 h0h7 h9h7 *\n';

  test("writes convert's JSON with a verdict for each ply, and its progress apart", () => {
    const path = fileOf(`${BLUNDER}\n[Red "b"]\n[FEN "3k5/9/9/9/9/9/9/9/R8/1R2K4 w"]\na1d1 *\n\n[Red "c"]\n*`);
    const [reviewed, converted] = ['review', 'convert'].map((command) => runChuhe(command, path, '--to', 'json'));
    const games = JSON.parse(reviewed.stdout);
    expect(games.map(({ review: _review, ...rest }) => rest)).toEqual(JSON.parse(converted.stdout));
    expect(games.map(({ opening }) => opening)).toEqual([{ code: 'C00', name: '中炮对屏风马' }, null, null]);
    const best = expect.stringMatching(/^[a-i]\d[a-i]\d$/);
    expect(games.map(({ review }) => review)).toEqual([
      [...Array(6).fill({ judged: 'book', best }), { judged: 'blunder', best }, { judged: null, best: 'h9h7' }],
      [{ judged: null, best }],
      [],
    ]);
    expect([reviewed.status, reviewed.stderr]).toEqual([
      0,
      expect.stringMatching(/Game 1 .*: 0%\n[^]*Game 3 .*: 100%\n$/),
    ]);
  });

  test('writes PGN that says why, which a second review leaves as it is', () => {
    const { stdout } = runChuhe('review', fileOf(BLUNDER));
    expect(stdout).toMatch(/\[%judged blunder\]\[%why loses chariot cannon h9h7/);
    expect(runChuhe('review', fileOf(stdout)).stdout).toBe(stdout);
  });

  test('names a game that it cannot review, and still writes it and the rest', () => {
    const { status, stdout, stderr } = runChuhe(
      'review',
      '--to',
      'json',
      fileOf(`[Red "a"]\n[FEN "9/9/9/9/9/9/9/9/R8/4K4 w"]\na1a2 *\n\n${BLUNDER}`),
    );
    expect([status, JSON.parse(stdout).map(({ review }) => review?.length)]).toEqual([1, [undefined, 8]]);
    expect(stderr).toMatch(/Game 1 .*could not occur/);
  });
});
