import { useState, type ReactNode } from 'react';
import { STUDY_STRINGS } from '../../../shared/i18n/study/languages';
import type { Position } from '../../../shared/rules/position';
import { SIDES } from '../../../shared/rules/sides';
import { endingAddress } from '../../services/learning';
import { Button } from '../../ui/Button';
import { Choice } from '../../ui/Choice';
import { Dialog } from '../../ui/Dialog';
import { goTo } from '../../ui/navigation';
import { useStrings } from '../../ui/settings';

export function EndingDialog({
  position,
  onClose,
}: {
  readonly position: Position;
  readonly onClose: () => void;
}): ReactNode {
  const { toSolve: text, side: sides } = useStrings(STUDY_STRINGS);
  const [side, setSide] = useState(position.turn);
  const [aim, setAim] = useState<'win' | 'hold'>('win');

  function start(): void {
    onClose();
    goTo(endingAddress(position, side, aim));
  }

  return (
    <Dialog title={text.ending} onClose={onClose}>
      <Choice label={text.side} value={side} options={SIDES} show={(each) => sides[each]} onChange={setSide} />
      <Choice label={text.aim} value={aim} options={['win', 'hold']} show={(each) => text[each]} onChange={setAim} />
      <div className="buttons">
        <Button primary onClick={start}>
          {text.start}
        </Button>
      </div>
    </Dialog>
  );
}
