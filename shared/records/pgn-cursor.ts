// A place in a PGN's text, and the reading of what needs no knowledge of the game: blanks, words, tags and braces.
import { matchAt } from './move-text';
import { tagName } from './tags';
import { unescapeTag } from './unescape';

const TAG_OPENING = '[[［][ \\t\\u00a0\\u3000]*([\\p{L}\\p{N}_＿-]{1,64})[ \\t\\u00a0\\u3000]*["＂“]';
const TAG = new RegExp(TAG_OPENING, 'uy');
export const TAG_LINE = new RegExp(`^[ \\t\\u00a0\\u3000\ufeff]{0,200}${TAG_OPENING}`, 'mu');
/** A value that keeps the rules, and so may have more after it on its line. Any other runs to the line's last quote. */
const STRICT_VALUE = /((?:[^"\\\n]|\\.){0,2000})"[ \t]*\](?=[ \t]*(?:\n|$|\[\w+ "|\d+\.|\{|[^"\n]{0,2000}(?:\n|$)))/y;
const NEXT_GAME = new RegExp(`\\n${TAG_OPENING}`, 'u');

const isBlank = (code: number): boolean =>
  code <= 32 || code === 0x3000 || code === 0xa0 || code === 0xfeff || code === 0x200b;

const ENDS_WORD = new Uint8Array(0x10000).fill(1, 0, 33);
for (const mark of '\u3000\u00a0\ufeff\u200b{}()[;｛｝（）［') ENDS_WORD[mark.charCodeAt(0)] = 1;

export class PgnCursor {
  protected at = 0;
  protected beginsLine = true;
  /** Where each brace next stands. It is looked for again only once passed, or unclosed comments would take quadratic time. */
  private readonly braces = { '}': -1, '｝': -1, '{': -1 };

  constructor(
    protected readonly text: string,
    protected line: number,
  ) {}

  protected skipBlanks(): boolean {
    const { text } = this;
    for (; this.at < text.length && isBlank(text.charCodeAt(this.at)); this.at++) {
      if (text.charCodeAt(this.at) !== 10) continue;
      this.line++;
      this.beginsLine = true;
    }
    return this.at < text.length;
  }

  protected lineEnd(): number {
    const end = this.text.indexOf('\n', this.at);
    return end < 0 ? this.text.length : end;
  }

  protected restOfLine(): string {
    return this.text.slice(this.at, (this.at = this.lineEnd()));
  }

  private match(pattern: RegExp): RegExpExecArray | null {
    const found = matchAt(pattern, this.text, this.at);
    if (found) this.at = pattern.lastIndex;
    return found;
  }

  /** A bracket is a word by itself. */
  protected readWord(): string {
    const { text, at: from } = this;
    let end = from;
    while (ENDS_WORD[text.charCodeAt(end)] === 0) end++;
    this.at = Math.max(end, from + 1);
    return text.slice(from, this.at);
  }

  protected readTag(): { readonly name: string; readonly value: string; readonly isCut: boolean } | undefined {
    const first = this.text[this.at];
    const written = first === '[' || first === '［' ? this.match(TAG)?.[1] : undefined;
    if (written === undefined) return undefined;
    const name = tagName(written.normalize('NFKC'));
    const strict = this.match(STRICT_VALUE)?.[1];
    if (strict !== undefined) return { name, value: unescapeTag(strict), isCut: false };
    const rest = this.restOfLine();
    const end = Math.max(...['"', '＂', '”'].map((quote) => rest.lastIndexOf(quote)));
    return { name, value: unescapeTag(end < 0 ? rest : rest.slice(0, end)), isCut: end < 0 };
  }

  protected countLines(from: number): void {
    const passed = this.text.slice(from, this.at);
    for (let at = passed.indexOf('\n'); at >= 0; at = passed.indexOf('\n', at + 1)) this.line++;
  }

  protected next(brace: '{' | '}' | '｝', from: number): number {
    if (this.braces[brace] < from)
      this.braces[brace] = (this.text.indexOf(brace, from) + 1 || this.text.length + 1) - 1;
    return this.braces[brace];
  }

  /** Braces do not nest, but people nest them: a comment goes on past an inner pair that ends on the same line. */
  private closingBrace(from: number): number {
    const close = this.next('}', from);
    if (this.next('{', from) > close) return close;
    const [outer] = /^[^{}\n]*\}/.exec(this.text.slice(close + 1, close + 500)) ?? [];
    return close + (outer?.length ?? 0);
  }

  /** `isOpen` if it is never closed. */
  protected readBraces(isWide: boolean): { readonly body: string; readonly isOpen: boolean } {
    const { text } = this;
    const from = this.at + 1;
    const close = isWide ? Math.min(this.next('}', from), this.next('｝', from)) : this.closingBrace(from);
    let body = text.slice(from, close);
    // A brace that was never closed would swallow the games that follow.
    const tagAt = body.search(NEXT_GAME);
    const isOpen = close === text.length || (tagAt >= 0 && body.includes('{', tagAt));
    if (isOpen && tagAt >= 0) body = body.slice(0, tagAt);
    this.at = from + body.length + Number(!isOpen);
    this.countLines(from);
    return { body, isOpen };
  }
}
