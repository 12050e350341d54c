import { requestFor } from '../../shared/engine/requests';
import { describeNoAnswer } from '../../shared/i18n/study/describe';
import { STUDY_STRINGS } from '../../shared/i18n/study/languages';
import type { Language } from '../../shared/owner/settings';
import type { TableView } from '../../shared/rooms/game/state';
import type { Move } from '../../shared/rules/position';
import { need } from './services';

const HINT_MS = 1000;

/** A string says why there is none. */
export async function askForHint({ game, terms }: TableView, language: Language): Promise<Move | string> {
  const answer = await need('engine').think(
    requestFor({ start: game.start, moves: game.plies, rules: terms.rules }, { ms: HINT_MS }),
  );
  return answer.ok ? answer.value.best : describeNoAnswer(STUDY_STRINGS[language], answer.error);
}
