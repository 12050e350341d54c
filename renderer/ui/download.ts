/** Hands the browser a file to save. Electron asks where. */
export function download(name: string, content: BlobPart, type: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name.replace(/[\\/:*?"<>|\p{Cc}]+/gu, ' ').replace(/^[.\s]+/, '');
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export const PGN_TYPE = 'application/vnd.chess-pgn';
