import { useEffect } from 'react';
import type { Strings } from '../../../shared/i18n/strings';
import { titleWith } from '../../../shared/owner/title';
import { openOffer, phaseOf, type TableView } from '../../../shared/rooms/game/state';
import { opposite } from '../../../shared/rules/sides';
import { isYourMove, playerName } from '../../parts/table-words';
import { useSetting } from '../../ui/settings';

/** What a player alone at this screen is being waited on for. The computer with no clock waits for nothing. */
export function describeDuty(strings: Strings, table: TableView): string | undefined {
  const [side, otherSide] = table.you;
  if (!side || otherSide || phaseOf(table) === 'waiting') return undefined;
  const offer = openOffer(table);
  if (offer && offer.by !== side) return strings.offer.theirs[offer.kind](playerName(strings, table, offer.by));
  const isPatient = table.seats[opposite(side)]?.level !== undefined && table.clock === null;
  return isYourMove(table) && !isPatient ? strings.table.yourMove : undefined;
}

/** Says so in the title while the window is behind others. */
export function useTurnNotice(waitedFor: string | undefined): void {
  const duty = useSetting('turnNotice') ? waitedFor : undefined;
  useEffect(() => {
    if (duty === undefined) return undefined;
    const update = (): void => void (document.title = titleWith(document.hasFocus() ? undefined : duty));
    const events = ['focus', 'blur', 'visibilitychange'];
    for (const type of events) window.addEventListener(type, update);
    update();
    return () => {
      for (const type of events) window.removeEventListener(type, update);
      document.title = titleWith(undefined);
    };
  }, [duty]);
}
