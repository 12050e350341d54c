import { useState, type ReactNode } from 'react';
import type { PlayerId } from '../../../shared/club/tournament/tournament';
import { CONSOLE_STRINGS } from '../../../shared/i18n/console/languages';
import type { ConsoleState, Order } from '../../../shared/owner/club';
import { SIDES } from '../../../shared/rules/sides';
import { Confirm } from '../../ui/Confirm';
import { useStrings } from '../../ui/settings';
import { useOrders } from './orders';

export interface Question {
  readonly title: string;
  /** What else the order would do. With nothing to say, it is given at once. */
  readonly warnings: readonly (string | false | null | undefined)[];
  readonly action: string;
}

/** Gives orders that may have side effects, and the question that is put first if they do. */
export function useAsking(): [ask: (order: Order, question: Question) => void, question: ReactNode] {
  const give = useOrders();
  const [asked, setAsked] = useState<Question & { readonly order: Order }>();
  const dialog = asked && (
    <Confirm
      title={asked.title}
      body={asked.warnings.filter(Boolean).join(' ')}
      action={asked.action}
      onConfirm={() => give(asked.order)}
      onClose={() => setAsked(undefined)}
    />
  );
  return [
    (order, question) => (question.warnings.some(Boolean) ? setAsked({ order, ...question }) : give(order)),
    dialog,
  ];
}

/** Names the friendly games that would end if these players were called to their boards. */
export function useFriendliesWarning({ tables }: ConsoleState): (players: readonly PlayerId[]) => string | undefined {
  const { side } = useStrings();
  const { rounds } = useStrings(CONSOLE_STRINGS).console;
  return (players) => {
    const games = tables
      .filter(({ isEvent, isUnderWay }) => !isEvent && isUnderWay)
      .filter(({ seats }) => SIDES.some((each) => players.includes(seats[each]?.player ?? 0)))
      .map(({ seats }) => SIDES.map((each) => seats[each]?.name || side[each]).join(' – '));
    return games.length > 0 ? rounds.endsFriendlies(games.join('; ')) : undefined;
  };
}
