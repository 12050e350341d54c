import { useState, type ReactNode } from 'react';
import { STUDY_STRINGS } from '../../shared/i18n/study/languages';
import { EXPORT_TARGETS, formatFor, type ExportTarget } from '../../shared/owner/export-targets';
import type { ExportFormat } from '../../shared/owner/library';
import { useService } from '../services/services';
import { Button } from '../ui/Button';
import { Choice } from '../ui/Choice';
import { Dialog } from '../ui/Dialog';
import { useNotation } from '../ui/notation';
import { useStrings } from '../ui/settings';

interface ExportFormatDialogProps {
  readonly onSave: (format: ExportFormat) => void;
  readonly onClose: () => void;
}

/** Asks which program a PGN is for, and shows what that means for anyone who wants it otherwise. */
export function ExportFormatDialog({ onSave, onClose }: ExportFormatDialogProps): ReactNode {
  const { programs: text, exportFor, exporting, importing, study } = useStrings(STUDY_STRINGS);
  const preferred = useNotation();
  const [format, setFormat] = useState(formatFor('chuhe', preferred));
  const [chosen, setChosen] = useState<ExportTarget>('chuhe');
  const writesGbk = useService('ownGames')?.writesGbk;
  const targets = EXPORT_TARGETS.filter((each) => writesGbk || formatFor(each, preferred).encoding === 'utf-8');
  const fits = (target: ExportTarget): boolean => {
    const { notation, encoding } = formatFor(target, format.notation);
    return notation === format.notation && encoding === format.encoding;
  };
  const target = [chosen, ...targets].find(fits) ?? 'other';

  function choose(option: ExportTarget | 'other'): void {
    if (option === 'other') return;
    setChosen(option);
    setFormat(formatFor(option, preferred));
  }

  function save(): void {
    onSave(format);
    onClose();
  }

  return (
    <Dialog title={study.export} className="wide" onClose={onClose}>
      <Choice
        label={text.label}
        hint={target === 'other' ? exporting.gbkHint : text.hints[target]}
        value={target}
        options={target === 'other' ? [...targets, target] : targets}
        show={(option) => (option === 'other' ? exportFor.ownChoice : text.targets[option])}
        onChange={choose}
      />
      <Choice
        label={exporting.notation}
        value={format.notation}
        options={['simplified', 'traditional', 'wxf', 'iccs']}
        show={(notation) => exporting[notation]}
        onChange={(notation) => setFormat({ ...format, notation })}
      />
      {writesGbk && (
        <Choice
          label={importing.encoding}
          value={format.encoding}
          options={['utf-8', 'gbk']}
          show={(encoding) => encoding.toUpperCase()}
          onChange={(encoding) => setFormat({ ...format, encoding })}
        />
      )}
      <div className="buttons">
        <Button primary onClick={save}>
          {exporting.save}
        </Button>
      </div>
    </Dialog>
  );
}
