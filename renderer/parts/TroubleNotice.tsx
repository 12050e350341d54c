import type { ReactNode } from 'react';
import { STUDY_STRINGS } from '../../shared/i18n/study/languages';
import { useTrouble } from '../services/trouble';
import { Button } from '../ui/Button';
import { Notice } from '../ui/Notice';
import { useStrings } from '../ui/settings';

export function TroubleNotice(): ReactNode {
  const { library, common } = useStrings(STUDY_STRINGS);
  const trouble = useTrouble();
  const close = <Button onClick={() => useTrouble.setState(null, true)}>{common.close}</Button>;
  return (
    trouble && (
      <Notice warning actions={close}>
        {library[trouble]}
      </Notice>
    )
  );
}
