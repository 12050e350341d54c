import { Converter } from 'opencc-js/t2cn';

const toSimplified = Converter({ from: 'tw', to: 'cn' });
const folded = new Map<string, string>();

/** Makes 胡榮華 equal 胡荣华, and Lại Lý Huynh equal lai ly huynh. Letter by letter, so that a part folds as it does in the whole. */
export function fold(text: string): string {
  const plain = text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}\s]/gu, '')
    .replaceAll('đ', 'd');
  return plain.replace(
    /\p{Script=Han}/gu,
    (letter) => folded.get(letter) ?? folded.set(letter, toSimplified(letter)).get(letter)!,
  );
}
