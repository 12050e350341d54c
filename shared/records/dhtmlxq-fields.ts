// Finds DhtmlXQ's fields wherever a page has put them, in its text, a script or an attribute, and sorts them into games.
export const DHTMLXQ_FIELD = /[[［][DＤ][HＨ][TＴ][MＭ][LＬ][XＸ][QＱ][_＿]/i;

export interface Field {
  readonly value: string;
  readonly line: number;
}

export interface FieldGroup {
  readonly fields: Map<string, Field>;
  readonly line: number;
  /** Whether `[DhtmlXQ]` or the like opened it. */
  readonly isWrapped: boolean;
  readonly isCut: boolean;
}

const MARK = /\n|\[(\\?\/)?(?:DhtmlXQ(?:HTML|iFrame)?(?:_(\w{1,40}))?|(\d+_\d+_\d+))\]/gi;
/** A game has each of these once. CCBridge repeats some others. */
const ONCE_A_GAME = /^(?:ver|title|event|red|black|result|binit|fen|movelist)$/;
const SCRIPT = /(?:<script\b|\bvar\s|\bDhtmlXQ_\w{1,40}\s{0,80}=)[^]*?(?:<\/script>|$)/gi;

/** Scripts split their strings, even in the middle of a tag, and may give the moves with no tag at all. */
function tidied(page: string): string {
  return page
    .replace(/［[／Ａ-Ｚａ-ｚ０-９＿]{7,60}］/g, (tag) => tag.normalize('NFKC'))
    .replace(SCRIPT, (script) => script.replace(/(['"])\s{0,80}\+\s{0,80}\1/g, ''))
    .replace(/(DhtmlXQ_movelist)\s{0,80}=\s{0,80}['"](\d+)['"]/gi, '[$1]$2[/$1]');
}

/** A value ends at the next closing tag whatever its name, since CCBridge closes one with the wrong name. */
function* groupsIn(text: string): Generator<FieldGroup> {
  const groupAt = (line: number, isWrapped: boolean): FieldGroup => ({
    fields: new Map(),
    line,
    isWrapped,
    isCut: false,
  });
  let group: FieldGroup | undefined;
  let open: { readonly name: string; readonly from: number; readonly line: number } | undefined;
  let line = 1;
  function* closeField(to: number): Generator<FieldGroup> {
    if (!open) return;
    const { name, from, line: fieldLine } = open;
    const value = text.slice(from, to);
    // An empty list only holds the place of the one in the script, and so does one that a script puts together.
    if (name === 'movelist' && /^\s*(?:$|['"]\s*\+)/.test(value)) return;
    const known = group?.fields.get(name);
    // Games may have been pasted without their wrapping, or with half of it.
    if (group && known && ONCE_A_GAME.test(name) && (!group.isWrapped || name === 'movelist')) {
      yield group;
      group = undefined;
    }
    (group ??= groupAt(fieldLine, false)).fields.set(name, { value, line: fieldLine });
  }
  for (const { 0: whole, 1: slash, 2: written, 3: branch, index = 0 } of text.matchAll(MARK)) {
    if (whole === '\n') {
      line++;
      continue;
    }
    const name = (branch ? `move_${branch}` : written)?.toLowerCase().replace(/^move_0_1_0$/, 'movelist');
    if (open && !name && !slash) continue;
    yield* closeField(index);
    open = name && !slash ? { name, from: index + whole.length, line } : undefined;
    if (name) continue;
    if (group?.fields.size) yield group;
    group = slash ? undefined : groupAt(line, true);
  }
  yield* closeField(text.length);
  if (group?.fields.size) yield { ...group, isCut: group.isWrapped || open !== undefined };
}

const movesOf = ({ fields }: FieldGroup): string | undefined => fields.get('movelist')?.value;

/** Whether `loose` is nothing but the moves and comments that `game` left to a script. */
function completes(loose: FieldGroup, game: FieldGroup): boolean {
  const isLoose = !loose.isWrapped && [...loose.fields.keys()].every((name) => /^(?:move|comment)/.test(name));
  return isLoose && (!movesOf(game) || !movesOf(loose) || movesOf(game) === movesOf(loose));
}

export function* fieldGroupsIn(page: string): Generator<FieldGroup> {
  let held: FieldGroup | undefined;
  for (const group of groupsIn(tidied(page))) {
    if (held && (completes(group, held) || completes(held, group))) {
      for (const [name, field] of group.fields) held.fields.set(name, field);
      held = { ...held, isWrapped: held.isWrapped || group.isWrapped, isCut: group.isCut };
    } else {
      if (held) yield held;
      held = group;
    }
  }
  if (held) yield held;
}
