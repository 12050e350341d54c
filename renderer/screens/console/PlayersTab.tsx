import { Pencil, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import {
  canPlayOn,
  hasBeenPaired,
  labelsOf,
  takesEntries,
  type Tournament,
  MAX_PLAYERS,
  sectionNames,
} from '../../../shared/club/tournament/tournament';
import { CONSOLE_STRINGS } from '../../../shared/i18n/console/languages';
import { HALL_STRINGS } from '../../../shared/i18n/hall/languages';
import { TEACHING_STRINGS } from '../../../shared/i18n/teaching/languages';
import type { ConsoleState } from '../../../shared/owner/club';
import { describeShown } from '../../parts/club-words';
import { Button } from '../../ui/Button';
import { Select } from '../../ui/Select';
import { useStrings } from '../../ui/settings';
import { Tool } from '../../ui/Tool';
import { FromPeople, Sections } from './Entries';
import { useOrders } from './orders';
import { Absence, isHere } from './Presence';
import { RenameDialog } from './RenameDialog';
import { RosterForm } from './RosterForm';
import { usePlayersRatings } from './use-people';

function Apart({ tournament }: { readonly tournament: Tournament }): ReactNode {
  const {
    common,
    console: { players: text },
  } = useStrings(CONSOLE_STRINGS);
  const order = useOrders();
  const labels = labelsOf(tournament);
  const [pair, setPair] = useState({ one: 0, other: 0 });
  const isPair = labels.has(pair.one) && labels.has(pair.other) && pair.one !== pair.other;
  const choice = (which: keyof typeof pair): ReactNode => (
    <Select
      label={text[which]}
      value={String(pair[which])}
      options={[0, ...labels.keys()].map(String)}
      show={(id) => labels.get(Number(id)) ?? ''}
      onChange={(id) => setPair({ ...pair, [which]: Number(id) })}
    />
  );
  return (
    <section className="card form" aria-label={text.apart}>
      <h2>{text.apart}</h2>
      {tournament.apart.length > 0 && (
        <ul className="found">
          {tournament.apart.map(([one, other]) => {
            const names = `${labels.get(one)} – ${labels.get(other)}`;
            return (
              <li key={`${one} ${other}`}>
                {names}
                <Tool
                  icon={X}
                  word={common.remove}
                  label={text.remove(names)}
                  onClick={() => order({ kind: 'part', one, other, isApart: false })}
                />
              </li>
            );
          })}
        </ul>
      )}
      <div className="time-fields">
        {choice('one')}
        {choice('other')}
      </div>
      <div className="buttons">
        <Button
          disabled={!isPair}
          onClick={() => order({ kind: 'part', ...pair, isApart: true }, () => setPair({ one: 0, other: 0 }))}
        >
          {text.keepApart}
        </Button>
      </div>
    </section>
  );
}

export function PlayersTab({
  club,
  tournament,
}: {
  readonly club: ConsoleState;
  readonly tournament: Tournament;
}): ReactNode {
  const {
    common,
    console: { players: text, roster, fault },
    teaching,
  } = useStrings(CONSOLE_STRINGS, TEACHING_STRINGS);
  const sections = sectionNames(tournament);
  const { hall } = useStrings(HALL_STRINGS);
  const order = useOrders();
  const labels = labelsOf(tournament);
  const ratingOf = usePlayersRatings(club);
  const codes = new Map(club.event?.codes);
  const { players } = tournament;
  const [editing, setEditing] = useState<number>();
  const edited = players.find(({ id }) => id === editing);
  return (
    <div className="beside">
      {takesEntries(tournament) && <FromPeople club={club} />}
      {takesEntries(tournament) && (
        <RosterForm
          players={players}
          most={MAX_PLAYERS}
          words={{ ...roster, tooMany: fault['too-many'] }}
          orderFor={(pupils) => ({ kind: 'enter', players: pupils })}
        />
      )}
      {players.length > 0 && (
        <section className="listing">
          <h2>{text.count(players.length)}</h2>
          <ul className="card rows">
            {players.map(({ id: player, note, isOut, section = '' }) => {
              const name = labels.get(player)!;
              return (
                <li key={player}>
                  <div className="listing-text">
                    <strong>
                      <bdi>{name}</bdi>
                    </strong>{' '}
                    <span className="soft">
                      {[!name.endsWith(`(${note})`) && note, describeShown(ratingOf(player))]
                        .filter(Boolean)
                        .join(' · ')}
                    </span>
                    <p className="soft">
                      {isOut ? text.out : isHere(club, player) ? text.here : <Absence club={club} player={player} />}
                      {codes.has(player) && ` · ${hall.code} ${codes.get(player)}`}
                    </p>
                  </div>
                  {sections.length > 1 && (
                    <select
                      aria-label={`${teaching.entry.section} ${name}`}
                      value={section}
                      disabled={hasBeenPaired(tournament, player)}
                      onChange={({ target }) => order({ kind: 'sections', players: [[player, target.value]] })}
                    >
                      {sections.map((each) => (
                        <option key={each}>{each}</option>
                      ))}
                    </select>
                  )}
                  {codes.has(player) && (
                    <Button title={text.releaseHint} onClick={() => order({ kind: 'release', player })}>
                      {text.release}
                    </Button>
                  )}
                  <Button
                    disabled={!canPlayOn(tournament, player)}
                    onClick={() => order({ kind: 'withdraw', player, isOut: !isOut })}
                  >
                    {isOut ? text.restore : text.withdraw}
                  </Button>
                  <Tool icon={Pencil} word={common.edit} label={text.edit(name)} onClick={() => setEditing(player)} />
                  {!hasBeenPaired(tournament, player) && (
                    <Tool
                      icon={X}
                      word={common.remove}
                      label={text.remove(name)}
                      onClick={() => order({ kind: 'remove', player })}
                    />
                  )}
                </li>
              );
            })}
          </ul>
        </section>
      )}
      {edited && (
        <RenameDialog
          player={edited}
          ratingHint={roster.ratingHint}
          orderFor={(entering) => ({ kind: 'rename', player: edited.id, ...entering })}
          onClose={() => setEditing(undefined)}
        />
      )}
      {tournament.rounds.length === 0 && players.length > 3 && <Sections club={club} tournament={tournament} />}
      {tournament.system === 'swiss' && players.length > 2 && <Apart tournament={tournament} />}
    </div>
  );
}
