import { useState, type ReactNode } from 'react';
import type { ExportFormat, Selection } from '../../shared/owner/library';
import { useNotation } from '../settings/notation';
import { Button } from '../ui/Button';
import { Choice } from '../ui/Choice';
import { Dialog } from '../ui/Dialog';
import { download, PGN_TYPE } from '../ui/download';
import { askLibrary, inBackground } from './store';
import { useAllStrings } from './strings';

interface ExportDialogProps {
  readonly what: Selection | { readonly key: number };
  readonly name: string;
  readonly onClose: () => void;
}

export function ExportDialog({ what, name, onClose }: ExportDialogProps): ReactNode {
  const { exporting: text, study, importing } = useAllStrings();
  const [format, setFormat] = useState<ExportFormat>({ notation: useNotation(), encoding: 'utf-8' });
  const [isBusy, setBusy] = useState(false);

  function save(): void {
    setBusy(true);
    const saving = askLibrary('export', what, format).then((bytes) => download(`${name}.pgn`, bytes.slice(), PGN_TYPE));
    inBackground(saving.finally(onClose));
  }

  return (
    <Dialog title={study.export} onClose={onClose}>
      <Choice
        label={text.notation}
        value={format.notation}
        options={['simplified', 'traditional', 'wxf', 'iccs']}
        show={(notation) => text[notation]}
        onChange={(notation) => setFormat({ ...format, notation })}
      />
      <Choice
        label={importing.encoding}
        hint={text.gbkHint}
        value={format.encoding}
        options={['utf-8', 'gbk']}
        show={(encoding) => encoding.toUpperCase()}
        onChange={(encoding) => setFormat({ ...format, encoding })}
      />
      <div className="buttons">
        <Button primary disabled={isBusy} onClick={save}>
          {text.save}
        </Button>
      </div>
    </Dialog>
  );
}
