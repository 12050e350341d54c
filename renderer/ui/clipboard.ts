function copySelection(text: string): boolean {
  const focused = document.activeElement;
  const field = Object.assign(document.createElement('textarea'), { value: text, readOnly: true });
  // Anywhere else, or any smaller, an iPhone would scroll or zoom to it.
  Object.assign(field.style, { position: 'fixed', top: '0', opacity: '0', fontSize: '16px' });
  document.body.append(field);
  selectAll(field);
  const copied = document.execCommand('copy');
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}

/** An iPhone ignores `select` by itself. */
export function selectAll(field: HTMLTextAreaElement): void {
  field.select();
  field.setSelectionRange(0, field.value.length);
}

/** Copies text, and says whether that worked. A page served over plain HTTP has no `navigator.clipboard`. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copySelection(text);
  }
}
