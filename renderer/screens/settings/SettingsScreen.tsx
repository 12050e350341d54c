import type { ReactNode } from 'react';
import { LANGUAGE_NAMES } from '../../../shared/i18n/languages';
import { writeMove } from '../../../shared/notation/write';
import { LANGUAGES, NOTATIONS, THEMES } from '../../../shared/owner/settings';
import { pointAt } from '../../../shared/rules/points';
import { START } from '../../../shared/rules/position';
import { NameField } from '../../parts/NameField';
import { PieceSetChoice } from '../../parts/PieceSetChoice';
import { useHas } from '../../services/services';
import { Checkbox } from '../../ui/Checkbox';
import { Choice } from '../../ui/Choice';
import { useNotation } from '../../ui/notation';
import { Page } from '../../ui/Page';
import { changeSettings, useSettingsStore, useStrings } from '../../ui/settings';
import { AtHost } from './AtHost';
import { Backup } from './Backup';

const CENTRAL_CANNON = { from: pointAt(7, 2), to: pointAt(4, 2) };

export function SettingsScreen(): ReactNode {
  const text = useStrings().settings;
  const { settings } = useSettingsStore();
  const [canBeShared, hasFolder] = [useHas('hotSeat'), useHas('owner')];
  const notation = useNotation();

  return (
    <Page title={text.title}>
      <div className="card form">
        <NameField
          hint={text.nameHint}
          // On a phone this would bring up the keyboard over the other settings.
          autoFocus={matchMedia('(pointer: fine)').matches}
        />
        <Choice
          label={text.language}
          value={settings.language}
          options={['system', ...LANGUAGES]}
          show={(language) =>
            language === 'system' ? text.systemLanguage : <span lang={language}>{LANGUAGE_NAMES[language]}</span>
          }
          onChange={(language) => changeSettings({ language })}
        />
        <PieceSetChoice />
        <Choice
          label={text.notation}
          hint={writeMove(notation, START, CENTRAL_CANNON)}
          value={settings.notation}
          options={NOTATIONS}
          show={(option) => text.notations[option]}
          onChange={(option) => changeSettings({ notation: option })}
        />
        <Choice
          label={text.theme}
          value={settings.theme}
          options={THEMES}
          show={(theme) => text.themes[theme]}
          onChange={(theme) => changeSettings({ theme })}
        />
        <Choice
          label={text.sound}
          value={settings.sound ? 'on' : 'off'}
          options={['on', 'off']}
          show={(option) => text[option]}
          onChange={(option) => changeSettings({ sound: option === 'on' })}
        />
        <Checkbox
          label={text.confirmMoves}
          checked={settings.confirmMoves}
          onChange={(confirmMoves) => changeSettings({ confirmMoves })}
        />
        <Checkbox
          label={text.turnNotice}
          checked={settings.turnNotice}
          onChange={(turnNotice) => changeSettings({ turnNotice })}
        />
        {canBeShared && (
          <Checkbox
            label={text.turnFarSide}
            hint={text.turnFarSideHint}
            checked={settings.turnFarSide}
            onChange={(turnFarSide) => changeSettings({ turnFarSide })}
          />
        )}
      </div>
      <AtHost />
      {hasFolder && <Backup />}
    </Page>
  );
}
