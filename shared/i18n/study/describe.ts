import type { EngineFault } from '../../engine/answers';
import type { NoAnswer } from '../../engine/requests';
import type { FileFault, Warning } from '../../records/faults';
import { describeFenFault } from '../describe';
import type { Strings } from '../strings';
import type { StudyStrings } from './en';

export type AllStrings = Strings & StudyStrings;

export function describeFileFault(strings: AllStrings, fault: FileFault): string {
  return fault.code === 'bad-fen' ? describeFenFault(strings, fault.fault) : strings.fileFault[fault.code];
}

function describeTrouble(strings: AllStrings, warning: Warning): string {
  if ('fault' in warning) return strings.warning[warning.code](describeFenFault(strings, warning.fault));
  if (!('round' in warning)) return strings.warning[warning.code];
  const move = strings.warning.move(warning.round, strings.side[warning.side]);
  return strings.moveWarning[warning.code](
    warning.isInVariation ? strings.warning.inVariation(move) : move,
    warning.text,
  );
}

/** `game` counts from 1 in its file. */
export function describeGameInFile(strings: AllStrings, game: number, headline: string): string {
  return strings.warning.game(game) + (headline && ` (${headline})`);
}

export function describeWarning(strings: AllStrings, warning: Warning, game: number, headline: string): string {
  const which = describeGameInFile(strings, game, headline);
  const where = warning.line === undefined ? which : `${which}, ${strings.warning.line(warning.line)}`;
  return strings.terms.labelled(where, describeTrouble(strings, warning));
}

export function describeEngineFault({ engineFault }: StudyStrings, { code, detail }: EngineFault): string {
  return detail ? `${engineFault[code]} “${detail}”` : engineFault[code];
}

export function describeNoAnswer(strings: StudyStrings, why: NoAnswer): string {
  return typeof why === 'string' ? strings.notSearched[why] : describeEngineFault(strings, why);
}
