import { readRecords } from '../../shared/records/read';
import { replay } from '../../shared/records/replay';
import { importFiles } from './importing';
import { beginStudy } from './study';
import { inBackground } from './trouble';

const MAX_LOOKED_AT = 200_000;

/** One sound game is only looked at, since a pasted FEN is seldom meant to be kept. Anything else is imported, and so reported on. */
export function takeText(text: string, name: string): void {
  const file = text.length > MAX_LOOKED_AT ? undefined : readRecords(new TextEncoder().encode(text), 'utf-8');
  const [draft, another] = file?.ok ? file.value.drafts : [];
  const game = draft && !another && replay(draft);
  if (game && game.warnings.length === 0) inBackground(beginStudy(game.record));
  else importFiles([new File([text], name)]);
}
