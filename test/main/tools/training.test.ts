import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { makeBook } from '../../../main/tools/book';
import { NET_FILE } from '../../../main/tools/compile';
import { startMachine } from '../../../main/tools/machines';
import { machinePlayer, playMatch, shareOf } from '../../../main/tools/match';
import { relabel } from '../../../main/tools/samples';
import { selfPlay } from '../../../main/tools/self-play';
import { train } from '../../../main/tools/train';
import { searchThrough } from '../../../shared/engine/deepening';
import { WXF_RULES } from '../../../shared/rules/referee';
import { bookStarts } from '../../bench/strength';
import { temporaryFolder } from '../../support/command';
import { gameOf, moveOf } from '../../support/xiangqi';

test('a net learns from self-play what it is taught, and the engine reads it so', { timeout: 120_000 }, async () => {
  const [openings, samples, net] = ['openings', 'samples', 'net'].map((name) => join(temporaryFolder(), name));
  writeFileSync(openings, 'h2e2 h9g7 h0g2 i9h9\nc3c4 g6g5\n');
  await selfPlay({ openings, output: samples, positions: 12_000, nodes: 4, seed: 1 });
  const bytes = readFileSync(samples);
  // Whoever is to move is losing, whatever the material.
  relabel(bytes, () => -300);
  writeFileSync(samples, bytes);
  await train([samples], { output: net, width: 32, epochs: 80, rate: 0.02, resultShare: 0, seed: 1 }, () => {});
  const { value } = searchThrough(
    await startMachine({ net }, 64),
    { game: gameOf([]), rules: WXF_RULES, depth: 1, banned: ['h2h9', 'b2b9'].map(moveOf) },
    () => 0,
  ).lines[0];
  expect(Math.abs(value - 300)).toBeLessThan(150);
});

test('the committed net beats counting material, by far', async () => {
  const [learnt, counting] = await Promise.all(
    [{ net: NET_FILE }, {}].map(async (build) =>
      machinePlayer(await startMachine(build, 256), { nodes: 1000 }, () => 0),
    ),
  );
  expect(shareOf(await playMatch(learnt, counting, bookStarts(10, 1)))).toBeGreaterThan(0.8);
});

test('a book counts a game and its mirror image as one opening, and leaves out rare moves', () => {
  const games = ['h2e2 h9g7 a3a4', 'b2e2 b9c7 a3a4', 'h2e2 h9g7 i3i4'].map((moves) => moves.split(' ').map(moveOf));
  expect(makeBook(games)).toBe('h2e2:3(h9g7:3) b2e2:3');
});
