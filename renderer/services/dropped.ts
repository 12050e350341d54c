/** A dropped folder's files do not know their folders, as those of a chosen one do. */
export const droppedPaths = new WeakMap<File, string>();

async function filesIn(entry: FileSystemEntry): Promise<File[]> {
  if (entry.name.startsWith('.')) return [];
  // The classes of these entries have no names in Chromium's page, so they cannot be told apart with `instanceof`.
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    droppedPaths.set(file, entry.fullPath.slice(1));
    return [file];
  }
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

export async function droppedFiles({ items }: DataTransfer): Promise<File[]> {
  const each = [...items].map(async (item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry?.isDirectory ? filesIn(entry) : file ? [file] : [];
  });
  return (await Promise.all(each)).flat();
}
