import type { Ending } from '../../guest/view';
import type { JoinFailure, Problem, Unsaved } from '../../owner/api';
import type { Loss } from '../../records/loss';
import type { Strings } from '../strings';
import type { OwnerStrings } from './en';

function describeLoss({ loss: text }: OwnerStrings, loss: Loss): string {
  switch (loss.kind) {
    case 'table':
    case 'format':
      return text[loss.kind];
    case 'lines':
    case 'names':
    case 'progress':
      return text[loss.kind](loss.count);
    case 'moves':
      return text.moves(loss.count, loss.kept);
    case 'round':
      return text.round(loss.round);
    case 'result':
      return text.result(loss.round, loss.board);
  }
}

/** The path comes last, where no full stop can be taken for a part of it. */
export function describeProblem(strings: OwnerStrings, { code, path, losses }: Problem): string {
  if (!losses) return strings.problem[code](path);
  const lost = losses.map((loss) => describeLoss(strings, loss)).join(' ') || strings.loss.none;
  return `${strings.loss.salvaged} ${lost} ${strings.loss.keptAs(path)}`;
}

const MAX_NAMED_GAMES = 3;

export function describeUnsaved({ unsaved: text }: OwnerStrings, unsaved: readonly Unsaved[]): string {
  const games = unsaved.filter(({ what }) => what === 'game');
  const areCounted = games.length > MAX_NAMED_GAMES;
  const named = unsaved.flatMap(({ what, names }) => {
    if (what === 'notes' || what === 'settings' || what === 'progress' || what === 'people') return [text[what]];
    if (what === 'game' && areCounted) return [];
    return [names.some(Boolean) ? text[what](names.map((name) => name || '?').join(' – ')) : text.oneGame];
  });
  return [...named, ...(areCounted ? [text.games(games.length)] : [])].join(text.separator);
}

export function describeJoinFailure(
  { ending, joinFailure }: Strings & OwnerStrings,
  failure: JoinFailure,
  address: string,
): string {
  const isEnding = (code: JoinFailure): code is Ending => code in ending;
  return isEnding(failure) ? ending[failure] : joinFailure[failure](address);
}
