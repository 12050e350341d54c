import { useMemo, useState, type ReactNode } from 'react';
import { guessChoices } from '../../../shared/club/roster/guess';
import { pupilsIn, pupilsOf, type Choices, type Sheet } from '../../../shared/club/roster/sheet';
import type { Entering } from '../../../shared/club/tournament/tournament';
import { CONSOLE_STRINGS } from '../../../shared/i18n/console/languages';
import { Button } from '../../ui/Button';
import { Notice } from '../../ui/Notice';
import { useStrings } from '../../ui/settings';
import { RosterTable } from './RosterTable';
import { classesOf } from './use-people';

export interface RosterChoicesProps {
  readonly sheet: Sheet;
  readonly isTyped: boolean;
  /** Those on the list already, and how many it holds. */
  readonly players: readonly Entering[];
  readonly most: number;
  readonly words: { readonly title: string; readonly known: (count: number) => string; readonly tooMany: string };
  readonly onAdd: (pupils: Entering[]) => void;
}

/** One sheet, from the guess to the players that it adds. Nothing but the chosen columns goes any further. */
export function RosterChoices({ sheet, isTyped, players, most, words, onAdd }: RosterChoicesProps): ReactNode {
  const { roster: text } = useStrings(CONSOLE_STRINGS).console;
  const [made, setMade] = useState<{ readonly sheet: Sheet; readonly choices: Choices }>();
  const guess = useMemo(() => guessChoices(sheet, { classes: classesOf(players), isTyped }), [sheet, players, isTyped]);
  const choices = made?.sheet === sheet ? made.choices : guess;
  const found = pupilsOf(sheet, choices);
  const fresh = found.filter(
    (one) => !players.some(({ name, note }) => name === one.name && [note, ''].includes(one.note)),
  );
  const unused = sheet.rows.filter((row, at) => !choices.rows[at] || pupilsIn(row, choices.columns).length === 0);
  const isTooMany = players.length + fresh.length > most;
  return (
    <>
      <p className="soft">{text.check}</p>
      <RosterTable sheet={sheet} choices={choices} onChange={(next) => setMade({ sheet, choices: next })} />
      {unused.length > 0 && <p role="status">{text.unused(unused.length)}</p>}
      {isTooMany && <Notice warning>{words.tooMany}</Notice>}
      {fresh.length < found.length && (
        <Notice actions={<Button onClick={() => onAdd(found)}>{text.addAll}</Button>}>
          {words.known(found.length - fresh.length)}
        </Notice>
      )}
      <div className="buttons">
        <Button primary disabled={fresh.length === 0 || isTooMany} onClick={() => onAdd(fresh)}>
          {fresh.length === 0 ? words.title : text.add(fresh.length)}
        </Button>
      </div>
    </>
  );
}
