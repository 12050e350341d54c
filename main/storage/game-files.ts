import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { writeFile } from 'atomically';
import { makePgn } from '../../shared/records/pgn';
import { bySide } from '../../shared/rules/sides';
import type { TableState } from '../../shared/table/state';
import { writeProblem, type Report } from './problems';

function today(): string {
  const now = new Date();
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) => String(part).padStart(2, '0')).join('-');
}

/** The `games/` folder: one plain PGN file for each game played. */
export class GameFiles {
  private queue: Promise<void> = Promise.resolve();

  constructor(
    private readonly folder: string,
    private readonly report: Report,
  ) {}

  /** Files the game at a table where one has just ended. A game in which nobody moved is not worth a file. */
  file({ gameId, game, seats, outcome }: TableState): void {
    if (!outcome || game.plies.length === 0) return;
    const date = today();
    const names = bySide((side) => seats[side]?.name ?? '');
    this.queue = this.queue.then(() => this.write(`${date}-${gameId}`, makePgn({ game, names, outcome, date })));
  }

  /** Settles once every game so far is on the disk or has been reported. */
  settled(): Promise<void> {
    return this.queue;
  }

  private async write(stem: string, pgn: string, copy = 1): Promise<void> {
    const path = join(this.folder, copy === 1 ? `${stem}.pgn` : `${stem} (${copy}).pgn`);
    // Two copies that share a data folder file the same game, but a host must not replace a game by reusing its id.
    const existing = await readFile(path, 'utf8').catch(() => undefined);
    if (existing !== undefined) return existing === pgn ? undefined : this.write(stem, pgn, copy + 1);
    await writeFile(path, pgn, { timeout: 1000 }).catch((error: unknown) =>
      this.report(writeProblem(this.folder, error)),
    );
  }
}
