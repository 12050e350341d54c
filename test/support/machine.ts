import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Machine } from '../../shared/engine/machine';
import type { Game } from '../../shared/rules/game';
import type { Rules } from '../../shared/rules/referee';
import { opposite } from '../../shared/rules/sides';
import { ENGINE_FOLDER } from './engines';

/** The engine as it is shipped, on this thread. */
export function newMachine(build: 'simd' | 'plain' = 'simd') {
  const read = (name: string) => readFileSync(join(ENGINE_FOLDER, name));
  return new Machine(new WebAssembly.Module(read(`${build}.wasm`)), read('net.bin'), 1024);
}

let judge: Machine | undefined;

/** Who has won by the engine's own ruling: `null` for a draw, and nothing while the game goes on. */
export function enginesWinner(game: Game, rules: Rules) {
  judge ??= newMachine();
  judge.setGame(game, rules);
  const { turn } = game.position;
  const value = judge.perft(1) === 0 ? -1 : judge.ruledValue();
  return value === undefined ? undefined : value === 0 ? null : value > 0 ? turn : opposite(turn);
}
