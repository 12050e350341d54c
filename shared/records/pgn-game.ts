// Builds one game from a PGN's tags, words, comments and brackets, in the order that they come.
import { parseSetup, START_FEN } from '../rules/fen';
import { addComment, addMove, newBranch, type Draft, type DraftBranch, type DraftNode } from './draft';
import { MAX_MOVES_IN_GAME, type Warning } from './faults';
import { MAIN_LINE, type Footnote } from './footnotes';
import { joinGlyphs } from './glyphs';
import { tagsOfLabels } from './labels';
import type { GameResult, Glyph } from './record';
import { RoundCount } from './rounds';
import { isMoveShaped, type Spelling } from './spelling';
import { parseResult, tagValue } from './tags';

interface Line {
  /** What the line's next move follows. */
  tip: DraftBranch | DraftNode;
  /** What its last move followed; missing until it has one. */
  fork: DraftBranch | undefined;
  /** Words that came before its first move. */
  readonly preface: DraftBranch;
  readonly count: RoundCount;
  /** For each of its moves, its place by the numbers and what it followed, so that a footnote can branch there. */
  readonly places: number[];
  readonly forks: DraftBranch[];
}

function lineFrom(tip: DraftBranch, preface = newBranch()): Line {
  return { tip, fork: undefined, preface, count: new RoundCount(), places: [], forks: [] };
}

interface Doubt {
  readonly spelling: Spelling;
  readonly line: number;
}

/** 中炮 alone begins the name of an opening. */
const NEARLY_A_MOVE =
  /^(?!中[炮砲]$)(?:[前中后後].|[车車俥马馬傌炮砲相象仕士帅帥将將兵卒][一二三四五六七八九１-９1-9]).{0,2}$/;
/** Prose in brackets is handed outwards from each pair, which deeper nesting would make quadratic. */
const MAX_ASIDE_DEPTH = 20;

const MOVES_TO_EXCUSE_A_SLIP = 6;
export const MOVES_WITHOUT_NUMBERS = 4;

const USUAL_PLACEMENT = START_FEN.slice(0, START_FEN.indexOf(' '));

function setupOf(fen: string): Draft['setup'] {
  if (fen === '' || fen === START_FEN) return undefined;
  // This one position can be known even when its letters are all in one case.
  return parseSetup(fen.replace(new RegExp(`^${USUAL_PLACEMENT}`, 'i'), USUAL_PLACEMENT));
}

export class PgnGame {
  readonly tags = new Map<string, string>();
  /** What a header in words has given. */
  readonly labels = new Map<string, string>();
  hasNotes = false;
  hasBody = false;
  hasNumbers = false;
  moves = 0;
  /** How many of those look like moves. */
  shaped = 0;
  closingResult: GameResult | undefined;
  private readonly root = newBranch();
  private readonly warnings: Warning[] = [];
  private readonly outerLines: Line[] = [];
  private line = lineFrom(this.root, this.root);
  private readonly linesById = new Map([[MAIN_LINE, this.line]]);
  /** The last one, since they all follow the game. */
  private footnote: Footnote | undefined;
  private resultAboveFootnotes: GameResult | undefined;
  /** The first word of what may be only an advertisement under a game with no result. */
  private doubt: Doubt | undefined;
  private isAfterNumber = false;
  /** A puzzle may give its result above its moves. */
  private earlyResult: GameResult | undefined;
  private from: number | undefined;
  private to = 0;
  /** Whether anything has been added since the last call of `cover`. */
  private hasGrown = false;

  constructor(
    private readonly firstLine: number,
    private readonly mayHaveFootnotes: boolean,
  ) {}

  get isInVariation(): boolean {
    return this.outerLines.length > 0;
  }

  get count(): RoundCount {
    return this.line.count;
  }

  /** Whether words that come now may be a note on a move. */
  get isAfterMove(): boolean {
    return (
      this.line.fork !== undefined && !this.isAfterNumber && !this.doubt && !this.isInVariation && !this.closingResult
    );
  }

  get awaitsFootnoteMoves(): boolean {
    return this.footnote !== undefined && !this.line.fork && !this.isInVariation;
  }

  get isInDoubt(): boolean {
    return this.doubt !== undefined;
  }

  get isPastFirstRound(): boolean {
    return this.root.children[0]?.children[0] !== undefined;
  }

  /** Whether it is more than a title or an advertisement that names an opening by its first moves. */
  get isConvincing(): boolean {
    const { hasNumbers, shaped, moves, closingResult } = this;
    if (!hasNumbers) return shaped === moves && shaped >= MOVES_WITHOUT_NUMBERS;
    if (shaped === moves && (closingResult || !this.hasNotes)) return shaped > (closingResult ? 0 : 1);
    return shaped >= MOVES_TO_EXCUSE_A_SLIP && 2 * shaped > moves;
  }

  /** The text just read is the game's own, if the game took something from it. */
  cover(from: number, to: number): void {
    if (this.hasGrown && !this.doubt) {
      this.from ??= from;
      this.to = to;
    }
    this.hasGrown = false;
  }

  tag(name: string, value: string): void {
    this.tags.set(name, value);
    this.hasGrown = true;
  }

  label(name: string, value: string): void {
    if (!this.labels.get(name)) this.labels.set(name, value);
    this.hasGrown = true;
  }

  warn(code: 'cut-short' | 'open-comment' | 'stray-variation' | 'too-many-moves', line: number): void {
    if (!this.warnings.some((warning) => warning.code === code)) this.warnings.push({ code, line });
  }

  dots(): void {
    if (this.isAfterNumber) this.line.count.skipHalf();
  }

  number(round: number): void {
    this.line.count.number(round);
    this.hasGrown = this.hasBody = this.hasNumbers = this.isAfterNumber = true;
  }

  move(spelling: Spelling, line: number): void {
    this.settleDoubt();
    this.hasGrown = this.hasBody = true;
    this.isAfterNumber = false;
    if (isMoveShaped(spelling)) this.shaped++;
    if (++this.moves > MAX_MOVES_IN_GAME) return this.warn('too-many-moves', line);
    if (this.moves === 1 && /\sb\b/i.test(this.tags.get('FEN') ?? this.labels.get('FEN') ?? '')) this.count.skipHalf();
    if (this.footnote && this.awaitsFootnoteMoves) this.branchFootnote(this.footnote, line);
    const { tip, fork, preface, count, places, forks } = this.line;
    if (this.mayHaveFootnotes) {
      places.push(count.place);
      forks.push(tip);
    }
    count.move();
    const node = addMove(tip, spelling, line);
    if (!fork && preface !== this.root) node.comment = preface.comment;
    this.line.fork = tip;
    this.line.tip = node;
  }

  /** A word that is no move. Among moves it must end the line, or every later move would go to the wrong side. */
  other(spelling: Spelling, line: number, beginsLine: boolean): void {
    const isAside = !this.line.fork && !this.isAfterNumber && this.isInVariation;
    if (isAside) this.comment(spelling.text);
    else if (this.doubt) return;
    else if (beginsLine && !this.isAfterNumber && !NEARLY_A_MOVE.test(spelling.text)) this.doubt = { spelling, line };
    else this.move(spelling, line);
  }

  glyph(glyph: Glyph): void {
    const { tip, fork } = this.line;
    if (!fork || !('move' in tip) || this.doubt || this.isAfterNumber) return;
    this.hasGrown = true;
    tip.glyphs = joinGlyphs(tip.glyphs, [glyph]);
  }

  comment(text: string): void {
    this.hasGrown = true;
    addComment(this.line.fork ? this.line.tip : this.line.preface, text);
  }

  note(text: string): void {
    this.hasNotes = true;
    this.comment(text);
  }

  beginFootnote(footnote: Footnote): void {
    this.resultAboveFootnotes ??= this.closingResult;
    this.closingResult = this.doubt = undefined;
    this.footnote = footnote;
    this.hasGrown = this.hasNotes = true;
    this.line = lineFrom(newBranch());
    this.line.count.number(footnote.round);
    this.linesById.set(footnote.id, this.line);
  }

  open(line: number): void {
    const { fork, tip } = this.line;
    if (this.outerLines.length >= MAX_MOVES_IN_GAME) return this.warn('too-many-moves', line);
    this.hasGrown = true;
    this.outerLines.push(this.line);
    this.line = lineFrom(fork ?? tip);
  }

  close(line: number): void {
    const [inner, outer] = [this.line, this.outerLines.pop()];
    if (!outer) return this.doubt ? undefined : this.warn('stray-variation', line);
    this.hasGrown = true;
    this.line = outer;
    this.isAfterNumber = false;
    if (!inner.fork && !this.doubt && this.outerLines.length < MAX_ASIDE_DEPTH) this.comment(inner.preface.comment);
    // A variation that came before any move of its own line would be taken for that line.
    else if (inner.fork && !outer.fork) this.warn('stray-variation', line);
  }

  result(result: GameResult, line: number): void {
    // The next game's title may name its result.
    if (this.isInVariation || this.doubt?.line === line) return;
    if (this.footnote) return this.comment(result);
    this.hasGrown = this.hasBody = true;
    if (this.moves === 0) return void (this.earlyResult = result);
    this.settleDoubt();
    this.closingResult = result;
  }

  finish(to: number, lastLine: number): Draft {
    if (this.isInVariation && !this.doubt) this.warn('cut-short', lastLine);
    const tags = Object.fromEntries(
      this.labels.size > 0 ? [...Object.entries(tagsOfLabels(this.labels)), ...this.tags] : this.tags,
    );
    const written =
      this.closingResult ?? this.resultAboveFootnotes ?? (this.moves === 0 ? this.earlyResult : undefined);
    const result = parseResult(tagValue(tags, 'Result')) ?? written ?? this.earlyResult ?? '*';
    const { root, warnings } = this;
    return {
      tags,
      result,
      setup: setupOf(tagValue(tags, 'FEN')),
      root,
      warnings,
      isNumbered: this.hasNumbers && this.shaped > 0 && 2 * this.shaped >= this.moves,
      line: this.firstLine,
      endsAt: to,
      span: { from: this.from ?? this.to, to: this.to, hasResult: written !== undefined },
    };
  }

  private branchFootnote({ parent }: Footnote, line: number): void {
    const left = this.linesById.get(parent);
    const fork = left?.forks[left.places.indexOf(this.count.place)];
    if (fork) this.line.tip = fork;
    else this.warn('stray-variation', line);
  }

  private settleDoubt(): void {
    const { doubt } = this;
    this.doubt = undefined;
    if (doubt) this.move(doubt.spelling, doubt.line);
  }
}
