import { Converter } from 'opencc-js/t2cn';
import { foldLatin } from '../../shared/fold';

const toSimplified = Converter({ from: 'tw', to: 'cn' });
const folded = new Map<string, string>();

/** Also makes 胡榮華 equal 胡荣华. Letter by letter, so that a part folds as it does in the whole. */
export function fold(text: string): string {
  return foldLatin(text).replace(
    /\p{Script=Han}/gu,
    (letter) => folded.get(letter) ?? folded.set(letter, toSimplified(letter)).get(letter)!,
  );
}
