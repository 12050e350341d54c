import './library.css';
import { useEffect, useState, type ReactNode } from 'react';
import { describeImportFault } from '../../../shared/i18n/owner/describe-import';
import { OWNER_STRINGS } from '../../../shared/i18n/owner/languages';
import { describeGameInFile, describeWarning } from '../../../shared/i18n/study/describe';
import { STUDY_STRINGS } from '../../../shared/i18n/study/languages';
import type { ImportedGame, ImportReport, LibraryApi } from '../../../shared/owner/library';
import { ENCODINGS } from '../../../shared/records/encoding';
import { ENCODING_NAMES } from '../../parts/encoding-names';
import { canRecode, RecodeButton } from '../../parts/OpenedNotice';
import {
  changeImporting,
  firstPartOf,
  importFiles,
  showImported,
  useImporting,
  type Importing,
} from '../../services/importing';
import { askLibrary } from '../../services/library';
import { inBackground } from '../../services/trouble';
import { Button } from '../../ui/Button';
import { Choice } from '../../ui/Choice';
import { Dialog } from '../../ui/Dialog';
import { Notice } from '../../ui/Notice';
import { useStrings } from '../../ui/settings';

const close = (): void => changeImporting(null);

function Counts({ report }: { readonly report: ImportReport }): ReactNode {
  const { importing: text } = useStrings(STUDY_STRINGS, OWNER_STRINGS);
  const { added, enriched, duplicates, failureCount, warningCount } = report;
  const lines = [
    text.added(added),
    enriched && text.enriched(enriched),
    duplicates && text.duplicates(duplicates),
    failureCount && text.failures(failureCount),
    warningCount && text.warnings(warningCount),
  ];
  return <ul>{lines.map((line) => line !== 0 && <li key={line}>{line}</li>)}</ul>;
}

function FileLines({ lines }: { readonly lines: readonly (readonly string[])[] }): ReactNode {
  return (
    lines.length > 0 && (
      <ul className="troubles" tabIndex={0}>
        {lines.map(([file, message], index) => (
          <li key={index}>
            <strong>{file}</strong> {message}
          </li>
        ))}
      </ul>
    )
  );
}

function Troubles({ report: { failures, warnings } }: { readonly report: ImportReport }): ReactNode {
  const strings = useStrings(STUDY_STRINGS, OWNER_STRINGS);
  const lines = [
    ...failures.map(({ file, fault }) => [file, describeImportFault(strings, fault)]),
    ...warnings.map(({ file, game, headline, warning }) => [file, describeWarning(strings, warning, game, headline)]),
  ];
  return <FileLines lines={lines} />;
}

interface GamesProps {
  readonly games: readonly ImportedGame[];
  readonly count: number;
  /** The heading, if all of them are listed and if not. */
  readonly all: string;
  readonly first: (count: number) => string;
}

function Games({ games, count, all, first }: GamesProps): ReactNode {
  const strings = useStrings(STUDY_STRINGS, OWNER_STRINGS);
  const lines = games.map(({ file, game, headline }) => [file, describeGameInFile(strings, game, headline)]);
  return (
    lines.length > 0 && (
      <details className="skipped">
        <summary>{lines.length < count ? first(lines.length) : all}</summary>
        <FileLines lines={lines} />
      </details>
    )
  );
}

function RecodeDialog({ importing: { sources, report } }: { readonly importing: Importing }): ReactNode {
  const strings = useStrings(STUDY_STRINGS, OWNER_STRINGS);
  const text = strings.importing;
  const [encoding, setEncoding] = useState(report?.encoding ?? 'utf-8');
  const [sample, setSample] = useState<ReturnType<LibraryApi['preview']>>();
  useEffect(() => {
    inBackground(
      firstPartOf(sources[0]!)
        .then((part) => askLibrary('preview', part, encoding))
        .then(setSample),
    );
  }, [sources, encoding]);
  return (
    <Dialog title={text.garbled} className="wide" onClose={close}>
      <Choice
        label={text.encoding}
        value={encoding}
        options={ENCODINGS}
        show={(option) => ENCODING_NAMES[option]}
        onChange={setEncoding}
      />
      <p className="troubles preview" role="status" aria-label={text.preview} tabIndex={0}>
        {sample && (sample.ok ? sample.value : describeImportFault(strings, sample.error))}
      </p>
      <div className="buttons">
        <Button primary disabled={!sample?.ok} onClick={() => importFiles(sources, encoding, report?.source)}>
          {text.again}
        </Button>
      </div>
    </Dialog>
  );
}

export function ImportDialog(): ReactNode {
  const { importing: text, common } = useStrings(STUDY_STRINGS, OWNER_STRINGS);
  const { importing } = useImporting();
  if (!importing || importing.stage === 'opened') return null;
  const { stage, report, progress } = importing;
  if (stage === 'recoding') return <RecodeDialog importing={importing} />;
  // It is no dialog, so that a game can be played while it runs.
  if (stage === 'running' || stage === 'waiting') {
    return (
      report && (
        <section className="card import-progress" aria-label={text.title}>
          <strong>{stage === 'running' ? text.title : report.stopped ? text.cancelled : text.done}</strong>
          <progress value={progress} aria-label={text.title} />
          <Counts report={report} />
          {stage === 'running' ? (
            <Button onClick={() => inBackground(askLibrary('cancelImport'))}>{common.cancel}</Button>
          ) : (
            <Button onClick={() => inBackground(showImported(report))}>{text.show}</Button>
          )}
        </section>
      )
    );
  }
  return (
    report && (
      <Dialog title={report.stopped ? text.cancelled : text.done} className="wide" onClose={close}>
        {report.stopped === 'unsaved' && <Notice warning>{text.unsaved}</Notice>}
        <Counts report={report} />
        <Troubles report={report} />
        <Games games={report.merged} count={report.enriched} all={text.merged} first={text.firstMerged} />
        <Games games={report.skipped} count={report.duplicates} all={text.skipped} first={text.firstSkipped} />
        {canRecode(report) && (
          <div className="buttons">
            <RecodeButton />
          </div>
        )}
      </Dialog>
    )
  );
}
