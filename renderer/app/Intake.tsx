import './intake.css';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { STUDY_STRINGS } from '../../shared/i18n/study/languages';
import { ADDRESS, isWithin } from '../services/addresses';
import { droppedFiles } from '../services/dropped';
import type { Source } from '../services/importing';
import { useOwner } from '../services/owner';
import { inBackground } from '../services/trouble';
import { currentAddress } from '../ui/navigation';
import { useStrings } from '../ui/settings';
import { isInField } from '../ui/use-keys';

// The readers of records would hold up the first paint.
const onFiles = (files: readonly Source[]): void =>
  void import('../services/importing').then(({ importFiles }) => importFiles(files));
const onText = (text: string, name: string): void =>
  void import('../services/pasted').then(({ takeText }) => takeText(text, name));

/** Takes records that are dropped on the window, pasted into it, or named by the system. */
export function Intake(): ReactNode {
  const { importing } = useStrings(STUDY_STRINGS);
  const { api, state } = useOwner();
  const [isOver, setOver] = useState(false);

  useEffect(() => {
    if (state.hasGivenFiles) void api.takeGivenFiles().then((paths) => onFiles(paths.map((path) => ({ path }))));
  }, [api, state.hasGivenFiles]);

  const onPaste = useEffectEvent((event: ClipboardEvent) => {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    const files = [...(event.clipboardData?.files ?? [])];
    const takesText = isWithin(currentAddress(), ADDRESS.home, ADDRESS.games, ADDRESS.board);
    if (!takesText || isInField(event) || document.querySelector('[aria-modal]')) return;
    if (files.length > 0) onFiles(files);
    else if (text.trim() !== '') onText(text, importing.pasted);
  });

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const hasFiles = ({ dataTransfer }: DragEvent): boolean => dataTransfer?.types.includes('Files') ?? false;
    function onDragOver(event: DragEvent): void {
      if (!hasFiles(event)) return;
      setOver(!event.defaultPrevented);
      event.preventDefault();
    }
    function onDrop(event: DragEvent): void {
      setOver(false);
      // A part of the screen that wants files of its own has taken it.
      if (!hasFiles(event) || event.defaultPrevented) return;
      event.preventDefault();
      inBackground(droppedFiles(event.dataTransfer!).then((files) => onFiles(files)));
    }
    window.addEventListener('dragover', onDragOver, { signal });
    window.addEventListener('dragleave', ({ relatedTarget }) => relatedTarget || setOver(false), { signal });
    window.addEventListener('drop', onDrop, { signal });
    window.addEventListener('paste', (event) => onPaste(event), { signal });
    return () => listening.abort();
  }, []);

  return isOver && <div className="drop-zone">{importing.drop}</div>;
}
