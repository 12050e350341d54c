// What a table says of the computer: that it cannot move, or whom to meet now that it has been beaten.
import type { ReactNode } from 'react';
import { nextLevel } from '../../../shared/engine/levels';
import { describeEngineFault } from '../../../shared/i18n/study/describe';
import { STUDY_STRINGS } from '../../../shared/i18n/study/languages';
import { ADDRESS } from '../../services/addresses';
import { useHas, useService } from '../../services/services';
import { useTableStore } from '../../services/visit';
import { levelBeatenAt } from '../../services/wins';
import { Button } from '../../ui/Button';
import { goTo } from '../../ui/navigation';
import { Notice } from '../../ui/Notice';
import { changeSettings, useSetting, useStrings } from '../../ui/settings';

export function ComputerNotices(): ReactNode {
  const strings = useStrings(STUDY_STRINGS);
  const { computer: text, standIn } = strings;
  const [computer, isOwner] = [useService('computer'), useHas('owner')];
  const isOwnGame = useService('visit')?.kind === 'computer';
  const table = useTableStore(({ view }) => view.table);
  const next = nextLevel(useSetting('wins'));
  if (computer?.fault) {
    const actions = (
      <>
        {isOwner && <Button onClick={() => goTo(ADDRESS.engines)}>{strings.engines.title}</Button>}
        <Button onClick={computer.retry}>{text.retry}</Button>
      </>
    );
    return <Notice warning actions={actions}>{`${text.stuck} ${describeEngineFault(strings, computer.fault)}`}</Notice>;
  }
  if (!computer || !isOwnGame || !table || !next || levelBeatenAt(table) !== next - 1) return null;
  const meet = (): void => {
    changeSettings({ level: next });
    computer.play({ side: table.you[0]!, terms: table.terms, level: next });
  };
  return (
    <Notice actions={<Button onClick={meet}>{text.meet(standIn.names[next])}</Button>}>{text.readyFor(next)}</Notice>
  );
}
