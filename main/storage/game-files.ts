import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { recordOfTable } from '../../shared/records/played';
import { makePgn } from '../../shared/records/write-pgn';
import type { TableState } from '../../shared/table/state';
import { writeProblem, type Report } from './problems';
import { replaceFile } from './replace-file';

/** The `games/` folder: one plain PGN file for each game played. */
export class GameFiles {
  private queue: Promise<boolean> = Promise.resolve(true);

  constructor(
    private readonly folder: string,
    private readonly report: Report,
  ) {}

  /** Files a table's game as it stands, and says whether it is safe. One that never began is not worth a file. */
  file(table: TableState, date: string): Promise<boolean> {
    const { gameId, game, outcome } = table;
    if (game.plies.length === 0 && !outcome) return Promise.resolve(true);
    const record = recordOfTable(table, date);
    return (this.queue = this.queue.then(() => this.write(`${date}-${gameId}`, makePgn(record))));
  }

  /** Settles once every game so far is on the disk or has been reported, and its journal has been seen to. */
  async settled(): Promise<void> {
    // A failure may lead to one more try.
    for (let awaited; awaited !== this.queue;) {
      awaited = this.queue;
      await awaited;
      await new Promise(setImmediate);
    }
  }

  private async write(stem: string, pgn: string, copy = 1): Promise<boolean> {
    const path = join(this.folder, copy === 1 ? `${stem}.pgn` : `${stem} (${copy}).pgn`);
    // Two copies that share a data folder file the same game, but a host must not replace a game by reusing its id.
    const existing = await readFile(path, 'utf8').catch(() => undefined);
    if (existing !== undefined) return existing === pgn || this.write(stem, pgn, copy + 1);
    try {
      await replaceFile(path, pgn);
      return true;
    } catch (error) {
      this.report(writeProblem(this.folder, error));
      return false;
    }
  }
}
