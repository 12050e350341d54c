// The header of a text export: lines such as `红方: 陈小明`, which say what a PGN's tags would.
import { CHINESE_SHAPE } from '../notation/chinese';
import { diagramAt } from './diagram';
import { matchAt } from './move-text';
import type { Tags } from './record';
import { parseResult, withoutEmpty } from './tags';
import { unescapeText } from './unescape';

/** A name in small letters is not a tag. */
const LABELS = {
  Title: '标题 標題 棋局标题 棋局標題 title',
  Event: '赛事 賽事 比赛 比賽 赛事名称 賽事名稱 比赛名称 比賽名稱 event tournament giải giảiđấu',
  Round: '轮次 輪次 比赛轮次 比賽輪次 round vòng',
  Table: '台次 臺次 table board bàn',
  Date: '日期 时间 時間 比赛日期 比賽日期 比赛时间 比賽時間 date ngày',
  Site: '地点 地點 比赛地点 比賽地點 site place địađiểm',
  Opening: '布局 佈局 开局 開局 开局类型 開局類型 opening khaicuộc',
  Variation: '变例 變例 variation',
  ECCO: 'ecco 开局编号 開局編號',
  Red: '红方 紅方 红 紅 先手 red đỏ bênđỏ',
  Black: '黑方 黑 后手 後手 black đen bênđen',
  redName: '红方姓名 紅方姓名 红方棋手 紅方棋手 红方选手 紅方選手 红方名称 紅方名稱 redname redplayer',
  blackName: '黑方姓名 黑方棋手 黑方选手 黑方選手 黑方名称 黑方名稱 blackname blackplayer',
  RedTeam: '红方团体 紅方團體 红方单位 紅方單位 红队 紅隊 redteam',
  BlackTeam: '黑方团体 黑方團體 黑方单位 黑方單位 黑队 黑隊 blackteam',
  RedElo: '红等级分 紅等級分 红方等级分 紅方等級分 redrating redelo',
  BlackElo: '黑等级分 黑等級分 黑方等级分 黑方等級分 blackrating blackelo',
  RedTime: '红方用时 紅方用時',
  BlackTime: '黑方用时 黑方用時',
  TimeControl: '记时规则 記時規則 计时规则 計時規則 用时规则 用時規則 timecontrol',
  Termination: '结束方式 結束方式 termination',
  Result: '结果 結果 比赛结果 比賽結果 对局结果 對局結果 棋局结果 棋局結果 result kếtquả',
  Annotator: '评论 評論 讲评 講評 讲评人 講評人 讲评人员 講評人員 评注 評註 annotator',
  Author: '作者 棋谱作者 棋譜作者 录入 錄入 录制人员 錄製人員 author',
  Remark: '备注 備註 remark',
  mainLine: '主变 主變',
  bookkeeping:
    '分类 分類 组别 組別 裁判 记录 記錄 棋局类型 棋局性质 红方等级 黑方等级 棋谱主人 棋谱价值 浏览次数 来源网站 初始局面',
};

const NAMES = new Map(
  Object.entries(LABELS).flatMap(([name, labels]) => labels.split(' ').map((label) => [label, name] as const)),
);
const nameOf = (label: string): string | undefined =>
  NAMES.get(label.normalize('NFKC').replace(/\s/g, '').toLowerCase());

const LABEL = /【?([\p{L}\p{M}][\p{L}\p{M} \t\u3000\u00a0]{0,23})(?:[:：]|】[:：]?)([^\n]{0,300})/uy;
/** Another label, or the game's first move. */
const AFTER_VALUE = new RegExp(
  `[\\s,，;；]([\\p{L}\\p{M}]{1,12})[ \\t]?[:：]|(?:^|\\s)(?=[1１][.．、]\\s?(?:${CHINESE_SHAPE}|[a-zA-Z]\\d))`,
  'gu',
);
const RANK = '[rnbakcphe1-9]{1,9}';
const FEN = new RegExp(
  `(?:[^\\n/{｛;%(（[]{0,40}?[^\\w\\n/{｛;%(（[])??((?:${RANK} ?/ ?){7,11}${RANK}(?: +[wrb]\\b)?(?: +(?:-|\\d+)(?![^\\s"”])){0,4})["”]?(?: +moves\\b)?`,
  'iy',
);

export interface Label {
  readonly name: string;
  readonly value: string;
  readonly end: number;
  /** Another label follows on its line. */
  readonly sharesLine?: boolean;
}

/** Whatever words come before a FEN, it is the starting position. */
export function labelAt(text: string, at: number): Label | undefined {
  const [line, fen] = matchAt(FEN, text, at) ?? [];
  if (line && fen) return { name: 'FEN', value: fen.replace(/ ?\/ ?/g, '/'), end: at + line.length };
  const diagram = diagramAt(text, at);
  if (diagram) return { name: 'FEN', value: diagram.fen, end: diagram.end };
  const [whole = '', label = '', rest = ''] = matchAt(LABEL, text, at) ?? [];
  const name = nameOf(label);
  if (!name) return undefined;
  const next = [...rest.matchAll(AFTER_VALUE)].find(([, later]) => later === undefined || nameOf(later));
  const written = rest.slice(0, next?.index);
  const value = unescapeText(written)
    .trim()
    .replace(/^([^【]*)】$/, '$1')
    .replace(/\s(?:vs\.?|[对對][阵陣]?)$/i, (versus) => (next ? '' : versus));
  return {
    name,
    value,
    end: at + whole.length - rest.length + written.length + Number(next?.[1] !== undefined),
    sharesLine: next?.[1] !== undefined,
  };
}

const MAX_LABELS = 40;
const GAP = /\s{0,200}/y;

/** The labels from here to the next line that is blank or has something else, and where what follows them begins. */
export function labelsFrom(
  text: string,
  from: number,
  passesBlankLines = false,
): { readonly names: readonly string[]; readonly next: number } {
  const names: string[] = [];
  let next = from;
  for (let label; names.length < MAX_LABELS && (label = labelAt(text, next));) {
    names.push(label.name);
    const [gap = ''] = matchAt(GAP, text, label.end) ?? [];
    next = label.end + gap.length;
    if (!passesBlankLines && gap.indexOf('\n') < gap.lastIndexOf('\n')) break;
  }
  return { names, next };
}

const RESULT_WORDS = [
  ['1-0', /^(?:(?:red|đỏ) (?:wins?|won|thắng)|先[胜勝]|黑[方棋]?[认認][输輸])$/i],
  ['0-1', /^(?:(?:black|đen) (?:wins?|won|thắng)|先[负負]|[红紅][方棋]?[认認][输輸])$/i],
  ['1/2-1/2', /^(?:drawn|hòa|hoà|平局)$/i],
] as const;

/** A result may have its reason after it. */
export function resultIn(value: string): ReturnType<typeof parseResult> {
  const words = value.normalize('NFKC').split(/[(,]/, 1)[0]!.trim();
  return parseResult(words) ?? RESULT_WORDS.find(([, pattern]) => pattern.test(words))?.[0];
}

export function tagsOfLabels(labels: ReadonlyMap<string, string>): Tags {
  const { redName, blackName, mainLine, bookkeeping: _bookkeeping, ...tags } = Object.fromEntries(labels);
  return withoutEmpty({
    ...tags,
    Red: redName || tags.Red,
    Black: blackName || tags.Black,
    Result: resultIn(tags.Result ?? '') ?? resultIn(mainLine ?? ''),
  });
}
