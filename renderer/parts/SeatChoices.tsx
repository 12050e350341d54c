import './seat-choices.css';
import type { ReactNode } from 'react';
import { OWNER_STRINGS } from '../../shared/i18n/owner/languages';
import { STUDY_STRINGS } from '../../shared/i18n/study/languages';
import type { HostRequest } from '../../shared/owner/api';
import { SIDES } from '../../shared/rules/sides';
import { Disc } from '../board/Disc';
import { Choice } from '../ui/Choice';
import { useStrings } from '../ui/settings';

function SideOption({ side }: { readonly side: HostRequest['side'] }): ReactNode {
  const strings = useStrings(STUDY_STRINGS, OWNER_STRINGS);
  const { host } = strings;
  const hints = { red: host.movesFirst, black: host.movesSecond, random: host.randomHint };
  return (
    <>
      {side === 'random' ? <Disc side="black" /> : <Disc side={side} role="general" />}
      <strong>{side === 'random' ? host.random : strings.side[side]}</strong>
      <span className="soft">{hints[side]}</span>
    </>
  );
}

interface SideChoiceProps {
  readonly value: HostRequest['side'];
  readonly mayBeRandom: boolean;
  readonly disabled?: boolean;
  readonly onChange: (side: HostRequest['side']) => void;
}

export function SideChoice({ mayBeRandom, ...props }: SideChoiceProps): ReactNode {
  const { host } = useStrings(STUDY_STRINGS, OWNER_STRINGS);
  return (
    <Choice
      className="sides"
      label={host.yourSide}
      options={mayBeRandom ? [...SIDES, 'random'] : SIDES}
      show={(option) => <SideOption side={option} />}
      {...props}
    />
  );
}
