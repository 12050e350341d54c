import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { readRecords } from '../../shared/records/read';
import { replay } from '../../shared/records/replay';
import { useOwner } from '../home/owner';
import { beginStudy } from '../study/store';
import { isInField } from '../ui/use-keys';
import { importFiles } from './importing';
import { inBackground } from './store';
import { useAllStrings } from './strings';

async function filesIn(entry: FileSystemEntry): Promise<File[]> {
  if (entry.name.startsWith('.')) return [];
  // The classes of these entries have no names in Chromium's page, so they cannot be told apart with `instanceof`.
  if (entry.isFile)
    return [await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject))];
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const entries: FileSystemEntry[] = [];
  for (let more = true; more;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    entries.push(...batch);
    more = batch.length > 0;
  }
  entries.sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
  return (await Promise.all(entries.map(filesIn))).flat();
}

async function droppedFiles({ items }: DataTransfer): Promise<File[]> {
  const each = [...items].map(async (item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry?.isDirectory ? filesIn(entry) : file ? [file] : [];
  });
  return (await Promise.all(each)).flat();
}

const MAX_LOOKED_AT = 200_000;

/** One sound game is only looked at, since a pasted FEN is seldom meant to be kept. Anything else is imported, and so reported on. */
function takeText(text: string, name: string): void {
  const file = text.length > MAX_LOOKED_AT ? undefined : readRecords(new TextEncoder().encode(text), 'utf-8');
  const [draft, another] = file?.ok ? file.value.drafts : [];
  const game = draft && !another && replay(draft);
  if (game && game.warnings.length === 0) inBackground(beginStudy(game.record));
  else importFiles([new File([text], name)]);
}

/** Takes records that are dropped on the window, pasted into it, or named by the system. */
export function Intake({ takesText }: { readonly takesText: boolean }): ReactNode {
  const { importing } = useAllStrings();
  const { api, state } = useOwner();
  const [isOver, setOver] = useState(false);

  useEffect(() => {
    if (state.hasGivenFiles) void api.takeGivenFiles().then((paths) => importFiles(paths.map((path) => ({ path }))));
  }, [api, state.hasGivenFiles]);

  const onPaste = useEffectEvent((event: ClipboardEvent) => {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    const files = [...(event.clipboardData?.files ?? [])];
    if (!takesText || isInField(event) || document.querySelector('[aria-modal]')) return;
    if (files.length > 0) importFiles(files);
    else if (text.trim() !== '') takeText(text, importing.pasted);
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
      inBackground(droppedFiles(event.dataTransfer!).then((files) => importFiles(files)));
    }
    window.addEventListener('dragover', onDragOver, { signal });
    window.addEventListener('dragleave', ({ relatedTarget }) => relatedTarget || setOver(false), { signal });
    window.addEventListener('drop', onDrop, { signal });
    window.addEventListener('paste', (event) => onPaste(event), { signal });
    return () => listening.abort();
  }, []);

  return isOver && <div className="drop-zone">{importing.drop}</div>;
}
