import './together.css';
import { X } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { STUDY_STRINGS } from '../../../shared/i18n/study/languages';
import { describeCompanions } from '../../parts/study-words';
import { ADDRESS, isBoard, isWithin, showVisit } from '../../services/addresses';
import { recall, remember } from '../../services/browser-storage';
import { askOfStudy } from '../../services/shared-study';
import { hasLiveGame, useConnection, useTableStore } from '../../services/visit';
import { Button } from '../../ui/Button';
import { IconButton } from '../../ui/IconButton';
import { currentAddress, goOver, goTo, useAddress } from '../../ui/navigation';
import { Notice } from '../../ui/Notice';
import { useStrings } from '../../ui/settings';
import { Strip } from '../../ui/Strip';
import { useFleeting } from '../../ui/use-fleeting';

/** The address follows the user into a study that they asked for or were waiting at, and out again to a game. */
function useFollowStudy(accepted: string | undefined): void {
  const key = useTableStore(({ view: { openings, study } }) => (study?.key === openings.current ? study.key : null));
  const isPlaying = useTableStore(hasLiveGame);
  const onEntered = useEffectEvent((entered: string) => {
    const { studyPeople: people } = useTableStore.getState().view;
    const address = currentAddress();
    // A reload, or a link made again, finds the user where they had gone meanwhile.
    const isNew = recall('sessionStorage', 'study') !== entered;
    const isAtVisit = [ADDRESS.table, ADDRESS.club, ADDRESS.wall].some((each) => each === address);
    const hasShared = people?.leader === people?.you && isBoard(address);
    remember('sessionStorage', 'study', entered);
    if (address === ADDRESS.together) return;
    // The user's own board is left behind by the shared one, so Back does not lead to it.
    if (isNew && hasShared) goOver(ADDRESS.games, ADDRESS.together, isBoard);
    else if (accepted === entered || (isNew && isAtVisit)) goTo(ADDRESS.together);
  });
  useEffect(() => (key ? onEntered(key) : remember('sessionStorage', 'study', null)), [key]);
  useEffect(() => (isPlaying && isWithin(currentAddress(), ADDRESS.together) ? showVisit() : undefined), [isPlaying]);
}

/** Above any screen: an invitation to a study, the way back to one, and the reason for a refusal. */
export function StudyCalls(): ReactNode {
  const strings = useStrings(STUDY_STRINGS);
  const { together: text, common } = strings;
  const { invitations, current } = useTableStore(({ view }) => view.openings);
  const people = useTableStore(({ view }) => view.studyPeople);
  const latestRefusal = useTableStore(({ view }) => view.studyRefusal);
  const address = useAddress();
  const isConnected = useConnection().state === 'connected';
  const [accepted, setAccepted] = useState<string>();
  const [ignored, setIgnored] = useState<readonly string[]>([]);
  const [refusal, showRefusal] = useFleeting<NonNullable<typeof latestRefusal>>(5000);
  useEffect(() => showRefusal(latestRefusal), [latestRefusal, showRefusal]);
  useFollowStudy(accepted);

  function join(key: string): void {
    setAccepted(key);
    askOfStudy({ kind: 'enter', key });
  }

  function call(): ReactNode {
    const invitation = invitations.filter(({ key }) => isConnected && !ignored.includes(key)).at(-1);
    if (invitation) {
      const { key, leader, gameId } = invitation;
      const answers = (
        <>
          <Button primary onClick={() => join(key)}>
            {text.join}
          </Button>
          <IconButton icon={X} label={common.close} onClick={() => setIgnored([...ignored, key])} />
        </>
      );
      const kind = gameId === null ? 'shares' : 'offers';
      return <Notice actions={answers}>{leader ? text[kind](leader) : text.invitation[kind]}</Notice>;
    }
    if (current === null || !people || address === ADDRESS.together) return null;
    const ways = (
      <>
        <Button onClick={() => askOfStudy({ kind: 'leave' })}>{text.leave}</Button>
        <Button primary onClick={() => goTo(ADDRESS.together)}>
          {text.comeBack}
        </Button>
      </>
    );
    return <Notice actions={ways}>{describeCompanions(strings, people)}</Notice>;
  }

  const notice = call();
  return (
    <>
      {notice && <Strip>{notice}</Strip>}
      {/* It soon goes, and must not move the board twice meanwhile. */}
      {refusal && (
        <div className="study-refusal">
          <Notice warning>{text.refusal[refusal.code]}</Notice>
        </div>
      )}
    </>
  );
}
