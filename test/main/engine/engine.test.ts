import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { builtInEngine } from '../../../main/engine/built-in';
import { detectEngine } from '../../../main/engine/detect';
import { Engines } from '../../../main/engine/engines';
import { EngineOnDemand } from '../../../main/engine/on-demand';
import { positionCommand } from '../../../main/engine/protocol';
import { LEVELS, type Level, type Search } from '../../../shared/engine/answers';
import type { EngineProfile } from '../../../shared/engine/profile';
import { chancesOf } from '../../../shared/engine/review/chances';
import { isInBook } from '../../../shared/openings/book';
import { makeIccs } from '../../../shared/notation/iccs';
import { START_FEN } from '../../../shared/rules/fen';
import { newGame, type Game } from '../../../shared/rules/game';
import { START } from '../../../shared/rules/position';
import { losingRepeats, WXF_RULES } from '../../../shared/rules/referee';
import { onCleanup, temporaryFolder } from '../../support/command';
import { ENGINE_FOLDER, isRunning, RUNNER, scriptedEngine } from '../../support/engines';
import { startApp } from '../../support/owner-socket';
import { gameOf, moveOf, valueOf } from '../../support/xiangqi';

const never = new AbortController().signal;
type Asked = Omit<Search, 'rules'>;
const ruled = (search: Asked) => () => ({ ...search, rules: WXF_RULES });
const detect = (path: string, protocols?, patienceMs = 2500) =>
  detectEngine({ runner: RUNNER, path, patienceMs }, protocols);

async function opened(path: string, protocols?, idleMs?: number) {
  const profile = valueOf(await detect(path, protocols));
  const slot = new EngineOnDemand(idleMs);
  onCleanup(() => slot.close());
  const launch = { runner: RUNNER, path, dialect: profile.dialect, patienceMs: 2500 };
  return { profile, search: (search: Asked, signal = never) => slot.search(launch, ruled(search), signal) };
}

function newEngines(profile?: EngineProfile) {
  const engines = new Engines(ENGINE_FOLDER, () => profile);
  onCleanup(() => engines.close());
  return {
    study: (search: Asked, signal: AbortSignal) => engines.search(ruled(search), signal),
    choose: async (game: Game, level: Level) =>
      valueOf(await engines.opponent.choose({ game, rules: WXF_RULES, level, ms: () => 200 }, never)),
  };
}

/** Black's chariot wins Red's, along the tenth rank. */
const HANGING = gameOf(['a0a9'], '1r2k1b2/9/9/9/9/9/9/9/4A4/R2K5 w');
const OPENING = gameOf(['h2e2', 'h9g7', 'h0g2', 'i9h9']);
const PERPETUAL = gameOf('a8a9 e9e8 a9a8 e8e9 a8a9 e9e8'.split(' '), '4k4/R8/9/9/9/2r3r2/9/9/9/3K5 w');

describe('our own engine', () => {
  test('plays xiangqi, gives three lines as Red sees them, and can be stopped and asked again', async () => {
    const engines = newEngines();
    const { best, lines } = valueOf(await engines.study({ game: HANGING, ms: 500, lines: 3 }, never));
    expect([makeIccs(best), makeIccs(lines[0].moves[0])]).toEqual(['b9a9', 'b9a9']);
    const chances = lines.map(({ score }) => chancesOf(score));
    expect(chances).toHaveLength(3);
    expect(chances[0]).toBeLessThan(0.5);
    expect(chances).toEqual(chances.toSorted((a, b) => a - b));

    const abort = new AbortController();
    const endless = engines.study({ game: OPENING, ms: 600_000 }, abort.signal);
    await new Promise(setImmediate);
    abort.abort();
    expect(await endless).toEqual({ ok: false, error: 'stopped' });
    expect((await engines.study({ game: OPENING, ms: 50 }, never)).ok).toBe(true);
  });

  test('still sees a win after a hundred quiet plies, which not every table calls a draw', async () => {
    const game = gameOf([], '3akab2/9/4b4/9/9/9/9/9/R8/3K4R w - - 104 80');
    expect(chancesOf(valueOf(await newEngines().study({ game, ms: 200 }, never)).lines[0].score)).toBeGreaterThan(0.7);
  });

  test('at no level repeats a check that would lose', async () => {
    const engines = newEngines();
    const losing = losingRepeats(PERPETUAL, WXF_RULES).map(({ move }) => makeIccs(move));
    expect(losing).toEqual(['a9a8']);
    for (const level of LEVELS) expect(makeIccs((await engines.choose(PERPETUAL, level)).best)).not.toBe('a9a8');
  });

  test('opens from the book, and not always alike', async () => {
    const [engines, firsts] = [newEngines(), new Set<string>()];
    for (let game = 0; game < 60; game++) firsts.add(makeIccs((await engines.choose(newGame(START), 8)).best));
    expect([firsts.size > 2, [...firsts].every((move) => isInBook(START, moveOf(move)))]).toEqual([true, true]);
  });

  test('is stopped in the middle of a search, and by being closed', async () => {
    const engine = builtInEngine(ENGINE_FOLDER);
    const [abort, endless] = [new AbortController(), ruled({ game: OPENING, ms: 600_000 })];
    const stopped = engine.search(() => (setTimeout(() => abort.abort(), 50), endless()), abort.signal);
    const closed = engine.search(() => (setTimeout(() => engine.close(), 50), endless()), never);
    expect(await Promise.all([stopped, closed])).toEqual(Array(2).fill({ ok: false, error: 'stopped' }));
  });

  test('says so if its files are missing', async () =>
    expect(await builtInEngine(temporaryFolder()).search(ruled({ game: OPENING, ms: 10 }), never)).toMatchObject({
      error: { code: 'missing' },
    }));
});

test.each([
  [0, 'nb', 'rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1 moves h2e2 h9g7 h0g2 i9h9'],
  [1, 'he', 'rheakaehr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RHEAKAEHR w - - 0 1 moves h3e3 h10g8 h1g3 i10h10'],
] as const)(
  'with ranks from %i, both points of a move along the tenth rank are converted',
  (firstRank, letters, sent) => {
    expect(positionCommand(OPENING, { protocol: 'uci', firstRank, letters })).toBe(`position fen ${sent}`);
  },
);

describe.each([
  ['/usr/games/fairy-stockfish', 'uci', { firstRank: 1, letters: 'nb' }],
  ['/usr/games/fairy-stockfish', 'ucci', { firstRank: 0, letters: 'nb' }],
  ['/usr/games/sjaakii', 'ucci', { firstRank: 1, letters: 'he' }],
  ['/usr/games/sjaakii', undefined, { letters: 'he' }],
])('%s over %s', (path, protocol, dialect) => {
  test.skipIf(!existsSync(path))('is detected, and finds the move', async () => {
    const { profile, search } = await opened(path, protocol && [protocol]);
    expect(profile.dialect).toMatchObject(dialect);
    const { best, lines } = valueOf(await search({ game: HANGING, ms: 400 }));
    expect([makeIccs(best), lines.length]).toEqual(['b9a9', 1]);
    expect((await search({ game: OPENING, ms: 200 })).ok).toBe(true);
  });
});

describe.runIf(process.platform === 'linux')('a scripted engine', () => {
  test('like ElephantEye: UCCI only, deaf to its time, with scores for mates, and no move in a repeated position', async () => {
    const engine = scriptedEngine({
      protocol: 'ucci',
      greeting: 'option usemillisec type check default true\noption usebook type check default true',
      onStop: `say(position.includes('moves') ? 'nobestmove' : 'info depth 3 score 9999 pv i0h0 zzzz\\ninfo time 5 nodes 7\\nbestmove i0h0 draw')`,
    });
    const { profile, search } = await opened(engine.path);
    expect(profile).toMatchObject({ name: 'Scripted', dialect: { protocol: 'ucci', firstRank: 0 } });
    const thought = valueOf(await search({ game: OPENING, ms: 50, banned: [moveOf('a0a1')] }));
    expect(thought).toEqual({
      best: moveOf('i0h0'),
      lines: [{ score: { mate: 1 }, depth: 3, moves: [moveOf('i0h0')] }],
    });
    expect(engine.heard()).toEqual(
      expect.arrayContaining([
        'setoption usemillisec true',
        'setoption usebook false',
        'banmoves a0a1',
        'go time 50 movestogo 1',
      ]),
    );
  });

  test('that answers a late stop as well does not spoil the next search', async () => {
    const engine = scriptedEngine({
      protocol: 'ucci',
      onStop: `say('bestmove i0i1'); Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 50); say('nobestmove')`,
    });
    const { search } = await opened(engine.path);
    for (const _ of [1, 2])
      expect(valueOf(await search({ game: newGame(START), ms: 20 })).best).toEqual(moveOf('i0i1'));
  });

  test('that ignores a ban has its move made by our own', async () => {
    const profile = valueOf(await detect(scriptedEngine({ onSearch: `say('bestmove a9a8')` }).path));
    const { best, lines } = await newEngines(profile).choose(PERPETUAL, 8);
    expect([makeIccs(best) === 'a9a8', lines.length]).toEqual([false, 1]);
  });

  test.each([
    ['the whole process group is killed', '', -1],
    ['it has closed its own input', 'fs.closeSync(0)', 1],
  ])('goes with the app when %s', async (_, onSearch, sign) => {
    const engine = scriptedEngine({ onSearch: `fs.writeFileSync('heard', 'searching'); ${onSearch}` });
    const { api, child } = await startApp({ detached: true });
    valueOf(await api.addEngine(engine.path));
    void api.think({ fen: START_FEN, moves: [], rules: WXF_RULES, ms: 1, lines: 1 });
    await expect.poll(() => engine.heard()[0]).toMatch(/^searching/);
    void api.think(null);
    await api.dismissProblems();
    process.kill(sign * child.pid!, 'SIGKILL');
    await expect.poll(() => isRunning(engine.pid())).toBe(false);
  });

  test('over UCCI with no milliseconds is given seconds', async () => {
    const engine = scriptedEngine({ protocol: 'ucci', firstRank: 1, onSearch: `say('bestmove i1h1')` });
    await (await opened(engine.path)).search({ game: OPENING, ms: 2000 });
    expect(engine.heard().at(-1)).toBe('go time 2 movestogo 1');
  });

  test.each([
    ['crashed', `console.error('out of memory'); process.exit(3)`, 'out of memory'],
    ['hung', '', ''],
    ['flooded', `const more = () => process.stdout.write('info x\\n'.repeat(9999), more); more()`, ''],
    ['illegal-move', `say('bestmove a0a9')`, 'a0a9'],
    ['wrong-processor', `process.kill(process.pid, 'SIGILL')`, ''],
  ])('that has %s is named as that, and is gone', async (code, onSearch, detail) => {
    const engine = scriptedEngine({ onSearch });
    expect(await (await opened(engine.path)).search({ game: OPENING, ms: 50 })).toEqual({
      ok: false,
      error: { code, detail },
    });
    await expect.poll(() => isRunning(engine.pid())).toBe(false);
  });

  test.each(['bestmove (none)', 'nobestmove', 'bestmove 0000'])(
    'that says "%s" has no move, and is not called illegal',
    async (words) => {
      const engine = scriptedEngine({ onSearch: `say('${words}')` });
      expect(await (await opened(engine.path)).search({ game: OPENING, ms: 50 })).toMatchObject({
        error: { code: 'no-move' },
      });
    },
  );

  test.each([82, 261, 1200])('that counts a horse as %i has its scores put on our scale', async (horse) => {
    const onSearch = `const red = position.split(' ')[2].replace(/[^NC]/g, '').length;
      say('info depth 5 score cp ' + (red - 4) * ${horse} + ' pv a3a4\\nbestmove a3a4')`;
    const game = gameOf([], 'rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKAB1R w');
    const profiles = [undefined, valueOf(await detect(scriptedEngine({ onSearch }).path))];
    const [ours, theirs] = await Promise.all(
      profiles.map(async (profile) =>
        chancesOf(valueOf(await newEngines(profile).study({ game, ms: 100 }, never)).lines[0].score),
      ),
    );
    expect(Math.abs(ours - theirs)).toBeLessThan(0.1);
    expect(theirs).toBeLessThan(0.25);
  });

  test('is stopped when idle, and started again when needed', async () => {
    const engine = scriptedEngine({ onSearch: `say('bestmove i0h0')` });
    const { search } = await opened(engine.path, undefined, 50);
    await search({ game: OPENING, ms: 50 });
    await expect.poll(() => isRunning(engine.pid())).toBe(false);
    expect((await search({ game: OPENING, ms: 50 })).ok).toBe(true);
  });

  function fileOf(content: string, mode: number) {
    const path = join(temporaryFolder(), 'file');
    writeFileSync(path, content, { mode });
    return path;
  }

  test.each([
    ['missing', () => join(temporaryFolder(), 'nothing')],
    ['not-runnable', () => fileOf('text', 0o644)],
    ['not-runnable', temporaryFolder],
    ['not-an-engine', () => fileOf('#!/bin/sh\necho hello', 0o755)],
    ['not-an-engine', () => fileOf('#!/bin/sh\nexec cat', 0o755)],
    ['wrong-processor', () => fileOf('#!/bin/sh\nkill -ILL $$', 0o755)],
    ['not-xiangqi', () => scriptedEngine({ onProbe: `return say('bestmove e2e4')` }).path],
    [
      'no-net',
      () =>
        scriptedEngine({
          onProbe: `say('info string ERROR: The network file pikafish.nnue was not loaded successfully.'); process.exit(1)`,
        }).path,
    ],
  ])('is refused as %s (%#)', async (code, path) =>
    expect(await detect(path(), undefined, 1500)).toMatchObject({ ok: false, error: { code } }),
  );
});
