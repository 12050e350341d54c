import { useState, type ReactNode } from 'react';
import { EXPORT_TARGETS, formatFor, type ExportTarget } from '../../../shared/owner/export-targets';
import type { TableView } from '../../../shared/rooms/game/state';
import { fileNameOf, pgnOfTable } from '../../parts/table-pgn';
import { Button } from '../../ui/Button';
import { Choice } from '../../ui/Choice';
import { Dialog } from '../../ui/Dialog';
import { download, PGN_TYPE } from '../../ui/download';
import { useNotation } from '../../ui/notation';
import { useStrings } from '../../ui/settings';

export interface SaveDialogProps {
  readonly table: TableView;
  readonly onClose: () => void;
}

/** For a guest's browser, which writes only UTF-8. The programs that want GBK read coordinates too. */
export function SaveDialog({ table, onClose }: SaveDialogProps): ReactNode {
  const { programs: text, table: words } = useStrings();
  const preferred = useNotation();
  const [target, setTarget] = useState<ExportTarget>('chuhe');
  const written = formatFor(target, preferred).encoding === 'utf-8' ? target : 'universal';

  function save(): void {
    download(`${fileNameOf(table)}.pgn`, pgnOfTable(table, formatFor(written, preferred).notation), PGN_TYPE);
    onClose();
  }

  return (
    <Dialog title={words.download} onClose={onClose}>
      <Choice
        label={text.label}
        hint={written === target ? text.hints[target] : text.withoutGbk}
        value={target}
        options={EXPORT_TARGETS}
        show={(option) => text.targets[option]}
        onChange={setTarget}
      />
      <div className="buttons">
        <Button primary onClick={save}>
          {words.download}
        </Button>
      </div>
    </Dialog>
  );
}
