import type { ReactNode } from 'react';
import { BROWSER_STRINGS } from '../../../shared/i18n/browser/languages';
import { describeFileFault, describeWarning } from '../../../shared/i18n/study/describe';
import { STUDY_STRINGS } from '../../../shared/i18n/study/languages';
import type { Addition } from '../../services/in-browser/adding';
import { Button } from '../../ui/Button';
import { Notice } from '../../ui/Notice';
import { useStrings } from '../../ui/settings';
import { MAX_GAMES, MAX_MEBIBYTES, type OpenedFile } from './opening-files';

const MAX_LISTED = 10;

interface OpenedFilesProps {
  readonly files: readonly OpenedFile[];
  readonly onClose: () => void;
}

/** Says what came of opening some files. */
export function OpenedFiles({ files, onClose }: OpenedFilesProps): ReactNode {
  const strings = useStrings(STUDY_STRINGS, BROWSER_STRINGS);
  const { importing: text, terms, browser, common } = strings;
  const count = (wanted: Addition['fate']): number =>
    files.flatMap(({ additions }) => additions).filter(({ fate }) => fate === wanted).length;
  const faults = files.flatMap(({ name, fault }) => {
    if (!fault) return [];
    const isTooMany = fault.code === 'too-many';
    return terms.labelled(
      name,
      isTooMany ? browser.tooLarge(MAX_MEBIBYTES, MAX_GAMES) : describeFileFault(strings, fault),
    );
  });
  const warnings = files.flatMap(({ name, warnings: found }) =>
    found.map(({ warning, game, headline }) => terms.labelled(name, describeWarning(strings, warning, game, headline))),
  );
  const lines = [
    text.added(count('added')),
    count('enriched') > 0 && text.enriched(count('enriched')),
    count('known') > 0 && text.duplicates(count('known')),
    faults.length > 0 && text.failures(faults.length),
    ...faults.slice(0, MAX_LISTED),
    warnings.length > 0 && text.warnings(warnings.length),
    ...warnings.slice(0, MAX_LISTED),
  ];
  return (
    <Notice warning={faults.length + warnings.length > 0} actions={<Button onClick={onClose}>{common.close}</Button>}>
      {lines.map((line, at) => line && <p key={at}>{line}</p>)}
    </Notice>
  );
}
