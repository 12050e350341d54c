import type { ReactNode } from 'react';
import { OWNER_STRINGS } from '../../../shared/i18n/owner/languages';
import { STUDY_STRINGS } from '../../../shared/i18n/study/languages';
import { Face } from '../../parts/Face';
import { LinkRow } from '../../parts/Rows';
import { ADDRESS } from '../../services/addresses';
import { goTo } from '../../ui/navigation';
import { useSetting, useStrings } from '../../ui/settings';

export function ComputerRow(): ReactNode {
  const { home, computer, standIn } = useStrings(STUDY_STRINGS, OWNER_STRINGS);
  const level = useSetting('level');
  const wins = useSetting('wins')[level];
  const hint = [standIn.names[level], computer.levelNumber(level), ...(wins ? [computer.beaten(wins)] : [])].join(
    ' · ',
  );
  return (
    <LinkRow
      picture={<Face level={level} />}
      title={home.computer}
      hint={hint}
      onClick={() => goTo(ADDRESS.computer)}
    />
  );
}
