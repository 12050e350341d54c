// Reads a journal that no copy of the app has open, and leaves it fit to be added to.
import { readFileSync, renameSync, rmSync, truncateSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { headerLine, journalLine, type Journalled } from '../../shared/journal/lines';
import { readJournal } from '../../shared/journal/read';
import { errorCode } from '../system/system';
import { standInsFor } from './journal-file';
import { lock } from './lock';
import { asideName, replaceDamaged, writeProblem, type Report } from './problems';

type Reading = ReturnType<typeof readJournal>;

/** Leaves at `path` either a sound journal, or nothing; whatever was damaged is kept beside it. */
function mend(path: string, bytes: Buffer, journal: Reading, report: Report): void {
  if (!journal.ok && journal.error === 'newer') return report({ code: 'newer', path });
  if (!journal.ok && journal.error === 'empty') return rmSync(path);
  if (!journal.ok) {
    const aside = asideName(path);
    renameSync(path, aside);
    return report({ code: 'damaged', path: aside });
  }
  const { date, kept, origin, losses, isTorn } = journal.value;
  if (losses) return replaceDamaged(path, `${headerLine(date)}${journalLine(undefined, kept, origin)}`, losses, report);
  if (!isTorn) return;
  report({ code: 'torn', path });
  truncateSync(path, bytes.lastIndexOf('\n') + 1);
}

export function readShelvedJournal(path: string, report: Report): Journalled | undefined {
  const unlock = lock(path);
  if (!unlock) return undefined;
  let journal: Reading | undefined;
  try {
    const bytes = readFileSync(path);
    journal = readJournal(bytes.toString(), standInsFor(basename(path)));
    mend(path, bytes, journal, report);
  } catch (error) {
    if (journal) report(writeProblem(dirname(path), error));
    else if (errorCode(error) !== 'ENOENT') report({ code: 'unreadable', path });
  } finally {
    unlock();
  }
  return journal?.ok ? journal.value : undefined;
}
