// What the owner's window says when the disk or the library has failed, or a host may have.
import { useState, type ReactNode } from 'react';
import { describeProblem, describeUnsaved } from '../../shared/i18n/owner/describe';
import { OWNER_STRINGS } from '../../shared/i18n/owner/languages';
import { STUDY_STRINGS } from '../../shared/i18n/study/languages';
import { isInGame } from '../../shared/rooms/game/state';
import { SIDES } from '../../shared/rules/sides';
import { useOwner } from '../services/owner';
import { useTrouble } from '../services/trouble';
import { useTableStore } from '../services/visit';
import { Button } from '../ui/Button';
import { Confirm } from '../ui/Confirm';
import { Notice } from '../ui/Notice';
import { useStrings } from '../ui/settings';

export function Problems(): ReactNode {
  const text = useStrings(STUDY_STRINGS, OWNER_STRINGS);
  const { common, library } = text;
  const { api, state } = useOwner();
  const trouble = useTrouble();
  if (state.problems.length === 0 && !trouble) return null;

  function dismiss(): void {
    useTrouble.setState(null, true);
    void api.dismissProblems();
  }

  return (
    <div className="problems">
      <Notice warning actions={<Button onClick={dismiss}>{common.close}</Button>}>
        {state.problems.map((problem) => (
          <p key={problem.code + problem.path}>{describeProblem(text, problem)}</p>
        ))}
        {state.unsaved.length > 0 && <p>{text.unsaved.waiting(describeUnsaved(text, state.unsaved))}</p>}
        {trouble && <p>{library[trouble]}</p>}
      </Notice>
    </div>
  );
}

/** Gives a guard for closing while the disk has refused something, and the question that it puts. */
export function useUnsavedQuestion(): [guard: (proceed: () => void) => void, question: ReactNode] {
  const text = useStrings(STUDY_STRINGS, OWNER_STRINGS);
  const { unsaved } = useOwner().state;
  const [asked, setAsked] = useState<{ readonly proceed: () => void }>();
  if (asked && unsaved.length === 0) setAsked(undefined);
  const question = asked && (
    <Confirm
      title={text.unsaved.title}
      body={`${text.unsaved.waiting(describeUnsaved(text, unsaved))} ${text.unsaved.advice}`}
      action={text.unsaved.close}
      onConfirm={asked.proceed}
      onClose={() => setAsked(undefined)}
    />
  );
  return [(proceed) => (unsaved.length > 0 ? setAsked({ proceed }) : proceed()), question];
}

/** A host that has opened a new game after a crash may not know that its opponent is still waiting for the old one. */
export function SoughtGame(): ReactNode {
  const { saved, savedGame, side } = useStrings(STUDY_STRINGS, OWNER_STRINGS);
  const { api, state } = useOwner();
  const isFree = useTableStore(({ view }) => !isInGame(view.table));
  const game = state.session?.soughtGame;
  if (!game) return null;
  const onward = isFree && (
    <Button primary onClick={() => void api.continueGame(game.id)}>
      {saved.continue}
    </Button>
  );
  return (
    <Notice actions={onward}>
      {savedGame.sought(SIDES.map((each) => game.names[each] || side[each]).join(' – '))}
    </Notice>
  );
}

/** A host that is stuck, or is some other program, looks just like a classic one that has yet to move. */
export function SilentHost(): ReactNode {
  const { silentHost } = useStrings(STUDY_STRINGS, OWNER_STRINGS);
  const { session } = useOwner().state;
  return session?.isHostSilent && session.connection.state === 'connected' && <Notice>{silentHost}</Notice>;
}
