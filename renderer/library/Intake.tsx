import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useOwner } from '../home/owner';
import { isInField } from '../ui/use-keys';
import { droppedFiles } from './dropped';
import type { importFiles } from './importing';
import { inBackground } from './store';
import { useAllStrings } from './strings';

interface IntakeProps {
  readonly takesText: boolean;
  readonly onFiles: typeof importFiles;
  readonly onText: (text: string, name: string) => void;
}

/** Takes records that are dropped on the window, pasted into it, or named by the system. */
export function Intake({ takesText, onFiles, onText }: IntakeProps): ReactNode {
  const { importing } = useAllStrings();
  const { api, state } = useOwner();
  const [isOver, setOver] = useState(false);

  useEffect(() => {
    if (state.hasGivenFiles) void api.takeGivenFiles().then((paths) => onFiles(paths.map((path) => ({ path }))));
  }, [api, onFiles, state.hasGivenFiles]);

  const onPaste = useEffectEvent((event: ClipboardEvent) => {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    const files = [...(event.clipboardData?.files ?? [])];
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
  }, [onFiles]);

  return isOver && <div className="drop-zone">{importing.drop}</div>;
}
