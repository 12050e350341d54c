import { useRef, useState, type ReactNode } from 'react';
import { BACKUP_STRINGS } from '../../../shared/i18n/backup/languages';
import type { BackupSummary, RestoreFault } from '../../../shared/owner/backup';
import { useOwner } from '../../services/owner';
import { Button } from '../../ui/Button';
import { Confirm } from '../../ui/Confirm';
import { download } from '../../ui/download';
import { Notice } from '../../ui/Notice';
import { useStrings } from '../../ui/settings';
import { today } from '../../ui/time';

const PIECE_BYTES = 1024 * 1024;

export function Backup(): ReactNode {
  const { backup: text } = useStrings(BACKUP_STRINGS);
  const { api } = useOwner();
  const chooser = useRef<HTMLInputElement>(null);
  const [stage, setStage] = useState<'idle' | 'working' | 'ready' | 'failed' | RestoreFault>('idle');
  const [found, setFound] = useState<BackupSummary>();

  function run(work: () => Promise<typeof stage>): void {
    setStage('working');
    work().then(setStage, () => setStage('failed'));
  }

  async function save(): Promise<typeof stage> {
    const pieces: Blob[] = [];
    for (let piece = await api.readBackup(true); piece; piece = await api.readBackup(false))
      pieces.push(new Blob([piece.slice()]));
    download(`Chuhe ${today()}.zip`, new Blob(pieces), 'application/zip');
    return 'idle';
  }

  async function check(file: File): Promise<typeof stage> {
    for (let from = 0; from === 0 || from < file.size; from += PIECE_BYTES) {
      const piece = new Uint8Array(await file.slice(from, from + PIECE_BYTES).arrayBuffer());
      if (!(await api.sendBackup(piece, from === 0))) return 'disk-full';
    }
    const checked = await api.checkBackup();
    if (checked.ok) setFound(checked.value);
    return checked.ok ? 'idle' : checked.error;
  }

  const isBusy = stage === 'working';
  return (
    <section className="card form" aria-label={text.title}>
      <div className="field">
        <h2 className="field-label">{text.title}</h2>
        <p className="soft">{text.hint}</p>
        <div className="options">
          <Button disabled={isBusy} onClick={() => run(save)}>
            {text.save}
          </Button>
          <Button disabled={isBusy} onClick={() => chooser.current?.click()}>
            {text.restore}
          </Button>
        </div>
        <input
          ref={chooser}
          type="file"
          hidden
          onChange={({ target }) => {
            const [file] = target.files ?? [];
            if (file) run(() => check(file).finally(() => (target.value = '')));
          }}
        />
        {isBusy && <Notice>{text.working}</Notice>}
        {stage === 'ready' && (
          <Notice
            actions={
              <Button primary onClick={() => void api.quit()}>
                {text.quit}
              </Button>
            }
          >
            {text.ready}
          </Notice>
        )}
        {stage !== 'idle' && stage !== 'ready' && !isBusy && (
          <Notice warning>{stage === 'failed' ? text.failed : text.faults[stage]}</Notice>
        )}
      </div>
      {found && (
        <Confirm
          title={text.restore}
          body={text.question(found.date, found.files)}
          action={text.action}
          onConfirm={() => run(async () => (await api.restoreBackup()) ?? 'ready')}
          onClose={() => setFound(undefined)}
        />
      )}
    </section>
  );
}
