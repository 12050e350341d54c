import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { affordableMs } from '../../../shared/guest/thinking-time';
import { DEFAULT_TERMS } from '../../../shared/rooms/game/terms';
import { makeFen, START_FEN } from '../../../shared/rules/fen';
import { ODDS } from '../../../shared/rules/odds';
import { legalMoves } from '../../../shared/rules/position';
import { WXF_RULES } from '../../../shared/rules/referee';
import { App, playMoves, twoApps } from '../../support/app';
import { ClassicPeer } from '../../support/classic-peer';
import { CLI, LOOPBACK_ONLY, onCleanup, savedGames, temporaryFolder } from '../../support/command';
import { scriptedEngine } from '../../support/engines';
import { Sitting, timed } from '../../support/table';
import { gameOf, moveOf, valueOf } from '../../support/xiangqi';

const plies =
  (count: number) =>
  ({ moves }: App) =>
    moves?.length === count;
const asked = (moves: string[], fen = START_FEN) => ({
  fen,
  moves: moves.map(moveOf),
  rules: WXF_RULES,
  ms: 200,
  lines: 1,
});

function joinAsComputer(port: number) {
  const child = spawn(process.execPath, [
    CLI,
    ...LOOPBACK_ONLY,
    'join',
    `127.0.0.1:${port}`,
    '--computer',
    '1',
    '--data-dir',
    temporaryFolder(),
  ]);
  onCleanup(() => child.kill('SIGKILL'));
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  return { child, ended: once(child, 'close').then(([status]) => [status, output]) };
}

test('the computer replies, gives hints, declines an early draw, allows a takeback, and goes on after a restart', async () => {
  const app = new App();
  await app.api.playComputer({ side: 'red', level: 4, terms: { ...DEFAULT_TERMS, ...timed('increment', 300, 2) } });
  await app.until(({ phase }) => phase === 'playing');
  app.play('h2e2');
  await app.until(plies(2));
  expect((await app.api.think(asked(app.moves!))).ok).toBe(true);
  app.say({ kind: 'offer', offer: 'draw' });
  await app.until(({ table }) => table.offer?.fate === 'declined');
  app.say({ kind: 'offer', offer: 'takeback' });
  await app.until(plies(0));
  app.play('a0a1');
  await app.until(plies(1));
  await app.owner.close();

  const again = new App(app.dataDir);
  await again.until(({ state }) => state?.savedGames[0]?.level === 4);
  await again.api.continueGame(again.state.savedGames[0].id);
  await again.until(plies(2));
});

test('it judges a draw by the position on the board, though it has not yet thought of a move', async () => {
  for (const [side, fate] of [
    ['red', 'declined'],
    ['black', 'accepted'],
  ] as const) {
    const app = new App();
    const fen = `rnbakabnr/9/9/9/9/9/9/9/4A4/3AK4 ${side === 'red' ? 'w' : 'b'} - - 0 1`;
    await app.api.playComputer({ side, level: 1, terms: { ...DEFAULT_TERMS, fen } });
    await app.until(({ phase }) => phase === 'playing');
    app.say({ kind: 'offer', offer: 'draw' });
    await app.until(({ table }) => table.offer?.fate === fate);
  }
});

test('having given odds, it declines a draw at the start', async () => {
  const app = new App();
  await app.api.playComputer({ side: 'black', level: 1, terms: { ...DEFAULT_TERMS, fen: ODDS.chariot } });
  await app.until(plies(1));
  app.say({ kind: 'offer', offer: 'draw' });
  await app.until(({ table }) => table.offer?.fate === 'declined');
});

test.each([
  [timed('increment', 600, 5), 2000],
  [timed('increment', 6, 0), 200],
  [timed('move-cap', 600, 2), 850],
  [timed('overtime', 0, 1), 350],
])('it thinks no longer than its clock can afford (%#)', (terms, ms) =>
  expect(affordableMs(new Sitting(terms).table)).toBe(ms),
);

test('a host can seat it opposite a guest, and watch', async () => {
  const [host, guest] = [new App(), new App()];
  await guest.join(await host.host({ level: 1 }));
  await guest.until(plies(1));
  expect([host.table.you, guest.table.seats.red?.level]).toEqual([[], 1]);
  await host.until(plies(1));
  host.say({ kind: 'dismiss' });
  await guest.until(({ connection }) => connection?.state === 'ended');
});

describe('`chuhe join --computer`', () => {
  test('plays a Chuhe host to the end, and prints the result', async () => {
    const host = new App();
    const { ended } = joinAsComputer(
      await host.host({ side: 'black', terms: { ...DEFAULT_TERMS, fen: '3k5/9/9/9/9/9/9/9/9/R3K4 w - - 0 1' } }),
    );
    await host.until(plies(1));
    if (!host.table.outcome) host.send({ kind: 'resign', side: 'black' });
    expect(await ended).toEqual([0, expect.stringMatching(/^1-0 \(\w+\), playing Red\n$/)]);
  });

  test('does not stay to watch at a full table', async () => {
    const { port } = await twoApps();
    expect(await joinAsComputer(port).ended).toEqual([1, expect.stringContaining('That table is full')]);
  });

  test('plays a classic host', async () => {
    const { port, accepted } = await ClassicPeer.host({ original: true });
    const { ended } = joinAsComputer(port);
    const peer = await accepted;
    peer.play('h2e2');
    await peer.until(({ moves }) => moves.length === 2);
    peer.send('04 01');
    expect([await ended, peer.mishaps]).toEqual([[0, '0-1 (resignation), playing Black\n'], []]);
  });
});

describe.runIf(process.platform === 'linux')("a user's engine", () => {
  const FALSE_MATE = '1rbaka3/3r5/n1c1b4/p1p1R3p/9/2c3P2/P3P3P/2NC2N2/4A4/R1BAK1B2 b - - 0 12';
  const LEADING_TO_IT =
    'd8d5 d2f2 d5f5 c0e2 c4c3 a3a4 b9b8 e6e4 f5f3 g2h4 b8h8 g4g5 f3g3 g5f5 g3h3 h4g6 h8h6 f5f6 h3f3 g6h4 f3h3'.split(
      ' ',
    );

  test('gets its options, and its claim of mate ends nothing', async () => {
    const engine = scriptedEngine({
      greeting: 'option name Eval File type string default <empty>\noption name Hash type spin default 16 min 1 max 64',
      onSearch: `say('info depth 9 score mate 1 pv h4g6\\nbestmove h4g6')`,
    });
    const app = new App();
    valueOf(await app.api.addEngine(`"${engine.path}"`));
    for (const [name, value] of [
      ['Hash', '32'],
      ['Hash', '65'],
      ['Eval File', 'a\nquit'],
    ])
      await app.api.setEngineOption(engine.path, name, value);
    await app.api.playComputer({
      side: 'black',
      level: 8,
      terms: { ...DEFAULT_TERMS, fen: makeFen(gameOf(LEADING_TO_IT, FALSE_MATE).position) },
    });
    await app.until(plies(1));
    expect([app.table.outcome, legalMoves(app.table.game.position).length]).toEqual([null, 31]);
    expect(engine.heard().filter((line) => line.startsWith('setoption'))).toEqual(['setoption name Hash value 32']);
  });

  test('that fails leaves the game as it was, to go on with another', async () => {
    const app = new App();
    valueOf(await app.api.addEngine(scriptedEngine({ onSearch: `say('bestmove a0a9')` }).path));
    await app.api.playComputer({ side: 'red', level: 8, terms: { ...DEFAULT_TERMS, ...timed('increment', 300, 0) } });
    await app.until(({ phase }) => phase === 'playing');
    app.play('a0a1');
    await app.until(({ state }) => state.engines.fault?.code === 'illegal-move');
    await app.until(({ table }) => table.pause);
    expect([app.moves, app.table.outcome]).toEqual([['a0a1'], null]);
    await app.api.chooseEngine(null);
    await app.api.retryEngine();
    await app.until(plies(2));
  });
});

test('no engine answers during a game against a person, or about a position that is over or impossible', async () => {
  const { host, guest } = await twoApps();
  for (const app of [host, guest])
    expect(await app.api.think(asked([]))).toEqual({ ok: false, error: { code: 'in-game', detail: '' } });
  const app = new App();
  expect(await app.api.think(asked(['a0a8'], '3k5/9/9/9/9/9/9/9/9/R3K4 w'))).toEqual({ ok: false, error: 'finished' });
  expect(await app.api.think(asked([], '4k4/9/9/9/9/9/9/9/9/4K4 w'))).toEqual({ ok: false, error: 'impossible' });
});

test('a stand-in moves for a guest who asks, until they take the seat back, and both records mark it', async () => {
  const { host, guest } = await twoApps({ standIn: true });
  guest.say({ kind: 'stand-in', isOn: true });
  await host.until(({ table }) => table.standIns[0] === 'black');
  await playMoves(host, guest, ['h2e2']);
  await guest.until(({ table }) => table.standInPlies[0] === 1);
  guest.say({ kind: 'stand-in', isOn: false });
  await host.until(({ table }) => table.standIns.length === 0);
  host.send({ kind: 'resign', side: 'red' });
  for (const { dataDir } of [host, guest])
    await expect.poll(() => savedGames(dataDir)[0]).toMatch(/1\. 炮二平五 \S+ \{托管/);
});
