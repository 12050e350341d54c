/** For searching: makes Lại Lý Huynh equal lai ly huynh. */
export function foldLatin(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}\s]/gu, '')
    .replaceAll('đ', 'd');
}
