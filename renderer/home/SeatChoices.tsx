import type { ReactNode } from 'react';
import { LEVELS } from '../../shared/engine/answers';
import type { HostRequest } from '../../shared/owner/api';
import { SIDES } from '../../shared/rules/sides';
import { Disc } from '../board/Disc';
import { useAllStrings } from '../library/strings';
import { Choice } from '../ui/Choice';
import { changeSettings, useSetting } from '../ui/settings';

function SideOption({ side }: { readonly side: HostRequest['side'] }): ReactNode {
  const strings = useAllStrings();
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
  const { host } = useAllStrings();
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

/** The level is a setting, so that it is the same next time. */
export function LevelChoice(): ReactNode {
  const { computer } = useAllStrings();
  return (
    <Choice
      label={computer.level}
      hint={computer.levelHint}
      value={String(useSetting('level'))}
      options={LEVELS.map(String)}
      show={(level) => level}
      onChange={(level) => changeSettings({ level: LEVELS[Number(level) - 1]! })}
    />
  );
}
