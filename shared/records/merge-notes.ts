// Adds the comments, glyphs and variations of one copy of a game to another's. Lines can be very long, so nothing here recurses.
import { isSameMove, type Move } from '../rules/position';
import { makeAnnotation, parseAnnotation } from './annotation';
import { joinGlyphs, verdictOf } from './glyphs';
import type { Branch, Glyph, MoveNode } from './record';

interface Growing {
  comment: string;
  children: readonly MoveNode[];
  glyphs?: readonly Glyph[];
}

type Marked = Readonly<Growing>;

const linesOf = (text: string): string[] => text.split('\n').flatMap((line) => line.trim() || []);

function saysAll(known: string, text: string): boolean {
  const lines = linesOf(known);
  return known.trim().startsWith(text.trim()) || linesOf(text).every((line) => lines.includes(line));
}

/** Nothing, if their words conflict. A review of our own stands. */
function mergeComments(ours: string, theirs: string): string | undefined {
  if (!ours || !theirs || ours === theirs) return ours || theirs;
  const [mine, other] = [parseAnnotation(ours), parseAnnotation(theirs)];
  const text = saysAll(mine.text, other.text) ? mine.text : saysAll(other.text, mine.text) ? other.text : undefined;
  if (text === undefined) return undefined;
  const newArrows = other.arrows.filter((arrow) => !mine.arrows.some((known) => isSameMove(known, arrow)));
  const { score, judgement, why } = mine.score ? mine : other;
  const merged = makeAnnotation({ text, arrows: [...mine.arrows, ...newArrows], score, judgement, why });
  return merged === makeAnnotation(mine) ? ours : merged;
}

/** Nothing, if their verdicts conflict. */
function mergeGlyphs(ours: readonly Glyph[] = [], theirs: readonly Glyph[] = []): Glyph[] | undefined {
  const joined = joinGlyphs(ours, theirs);
  return (verdictOf(theirs) ?? verdictOf(ours)) === verdictOf(joined) ? joined : undefined;
}

/** A move may be listed twice at a fork, so each is matched only once. */
function takeMatch<Node extends Move>(nodes: Node[], move: Move): Node | undefined {
  const at = nodes.findIndex((node) => isSameMove(node, move));
  return at < 0 ? undefined : nodes.splice(at, 1)[0];
}

const isJudged = (node: Branch | undefined): boolean => parseAnnotation(node?.comment ?? '').judgement !== undefined;

/** The two have the same main line. Gives `ours` itself if `theirs` adds nothing, and nothing if their notes conflict. */
export function mergeNotes(ours: Branch, theirs: Branch): Branch | undefined {
  const root: Growing = { ...ours };
  let hasGained = false;
  const pending: [Growing, Marked][] = [[root, theirs]];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [mine, other] = next;
    const comment = mergeComments(mine.comment, other.comment);
    const glyphs = mergeGlyphs(mine.glyphs, other.glyphs);
    if (comment === undefined || !glyphs) return undefined;
    if (glyphs.length > (mine.glyphs?.length ?? 0)) [mine.glyphs, hasGained] = [glyphs, true];
    const children = mine.children.map((node) => ({ ...node }));
    const unmatched = [...children];
    const counterparts = other.children.map((node) => {
      const match = takeMatch(unmatched, node);
      if (match) pending.push([match, node]);
      else children.push(node);
      return match ?? node;
    });
    // A review's better move is the first alternative.
    const [, better] = counterparts;
    if (better && children.indexOf(better) > 1 && isJudged(other.children[0]) && !isJudged(children[0]))
      children.splice(1, 0, ...children.splice(children.indexOf(better), 1));
    hasGained ||= comment !== mine.comment || children.length > mine.children.length;
    Object.assign(mine, { comment, children });
  }
  return hasGained ? root : ours;
}

function withoutAddedWords(now: string, before: string, merged: string): string {
  if (now === merged) return before;
  const [known, text] = [parseAnnotation(before).text, parseAnnotation(merged).text];
  const added = linesOf(text.startsWith(known) ? text.slice(known.length) : text);
  return added.filter((line) => !linesOf(known).includes(line)).reduce((left, line) => left.replace(line, ''), now);
}

/** Takes out of `now` the words and glyphs that a merge added to `before`. What has been written since stays, and so do the moves. */
export function unmergeNotes(now: Branch, before: Branch, merged: Branch): Branch {
  const root: Growing = { ...now };
  const pending: [Growing, Marked | undefined, Marked][] = [[root, before, merged]];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [mine, old, enriched] = next;
    const [oldMoves, enrichedMoves] = [[...(old?.children ?? [])], [...enriched.children]];
    mine.comment = withoutAddedWords(mine.comment, old?.comment ?? '', enriched.comment);
    if (mine.glyphs)
      mine.glyphs = mine.glyphs.filter((glyph) => old?.glyphs?.includes(glyph) || !enriched.glyphs?.includes(glyph));
    mine.children = mine.children.map((node) => {
      const [copy, match] = [{ ...node }, takeMatch(enrichedMoves, node)];
      if (match) pending.push([copy, takeMatch(oldMoves, node), match]);
      return copy;
    });
  }
  return root;
}
