import './level-choice.css';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { LEVELS, type Level } from '../../shared/engine/answers';
import { nextLevel } from '../../shared/engine/levels';
import { STUDY_STRINGS } from '../../shared/i18n/study/languages';
import { Choice } from '../ui/Choice';
import { changeSettings, useSetting, useStrings } from '../ui/settings';
import { Face } from './Face';

function LevelOption({ level }: { readonly level: Level }): ReactNode {
  const { computer: text, standIn } = useStrings(STUDY_STRINGS);
  const wins = useSetting('wins');
  const count = wins[level];
  return (
    <>
      <Face level={level} />
      <strong>{standIn.names[level]}</strong> <span className="soft">{text.levelNumber(level)}</span>{' '}
      {count ? (
        <Check className="beaten" role="img" aria-hidden={false} aria-label={text.beaten(count)} />
      ) : (
        nextLevel(wins) === level && <span className="next">{text.next}</span>
      )}
    </>
  );
}

/** The level is a setting, so that it is the same next time. */
export function LevelChoice(): ReactNode {
  const { computer: text } = useStrings(STUDY_STRINGS);
  const chosen = useSetting('level');
  const levelOf = (option: string): Level => LEVELS[Number(option) - 1]!;
  return (
    <Choice
      className="levels"
      label={text.level}
      hint={text.characters[chosen]}
      value={String(chosen)}
      options={LEVELS.map(String)}
      show={(option) => <LevelOption level={levelOf(option)} />}
      onChange={(option) => changeSettings({ level: levelOf(option) })}
    />
  );
}
