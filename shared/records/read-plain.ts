// Formats that are PGN in other clothes. Each is rewritten line for line, so a warning still names the right one.
import { escapeComment, escapeTag } from './escapes';

export const WXF_OPENING = /[SＳ][TＴ][AＡ][RＲ][TＴ] ?[{｛]/i;

const WXF_TAGS: Readonly<Record<string, string>> = {
  EVENT: 'Event',
  DATE: 'Date',
  RED: 'Red',
  BLACK: 'Black',
  RESULT: 'Result',
  FEN: 'FEN',
  GAME: 'Title',
  SITE: 'Site',
  ROUND: 'Round',
  AUTHOR: 'Author',
};

function tag(name: string, value: string): string {
  return `[${name} "${escapeTag(value.trim())}"]`;
}

function withoutComments(header: string): string {
  return header.replace(/\/\*[^]*?(?:\*\/|$)/g, (comment) => comment.replace(/[^\n]/g, ''));
}

function wxfHeader(line: string): string {
  const [, key = '', value = ''] = /^\s*(\S+)\s(.*)$/.exec(line) ?? [];
  const name = WXF_TAGS[key.normalize('NFKC').toUpperCase()];
  if (!name || !value.trim()) return '';
  if (name !== 'Red' && name !== 'Black') return tag(name, value);
  const [player = '', rating = ''] = value.split(';');
  return tag(name, player) + (rating.trim() && tag(`${name}Elo`, rating));
}

/** A game that has no `}END` is left in an open variation, which is read as cut short. */
export function wxfAsPgn(text: string): string {
  const games = text.split(/[}｝] ?[ＥE][ＮN][ＤD]/i);
  const rewritten = games.map((game, index) => {
    const opening = WXF_OPENING.exec(game);
    if (!opening) return game.replace(/[^\n]/g, '');
    const header = withoutComments(game.slice(0, opening.index)).split('\n').map(wxfHeader).join('\n');
    const [moves = '', ...commented] = game.slice(opening.index + opening[0].length).split('/*');
    const rest = commented.map((part) => {
      const [comment = '', ...after] = part.split('*/');
      return `{${escapeComment(comment)}}${after.join(' ')}`;
    });
    return `${tag('Game', 'Chinese Chess')}${header}{}${moves}${rest.join('')} ${index < games.length - 1 ? '*' : '('} `;
  });
  return rewritten.join('');
}

const FEN_LINE =
  /^[ \t]*(?:(?:position )?fen[:：]?[ \t]*)?["']?((?:[\w０-ｚ]{1,12}[/／]){6,12}[\w０-ｚ]{1,12}(?:[ \t\u3000]+[wrbｗｒｂ](?![\w０-ｚ]))?(?:[ \t\u3000]+[-－\d０-９]+(?=[\s"']|$)){0,4})["']?(?:[ \t]+moves\b)?/gim;

/** A FEN on a line of its own, or an engine's `position` command, begins a game. */
export function fensAsPgn(text: string): string {
  return text
    .replace(/^[ \t]*position startpos(?: moves)?/gim, `${tag('Game', 'Chinese Chess')}{}`)
    .replace(FEN_LINE, (_, fen: string) => `${tag('FEN', fen)}{}`);
}
