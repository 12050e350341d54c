// The rules that a game was played by, as a tag such as `[Rules "wxf quiet-plies=100 checks=10"]`.
import { WXF_RULES, type Rules } from '../rules/referee';
import type { Tags } from './record';

/** `null` is a game that only having no move ends. */
export function makeRulesTag(rules: Rules | null): string {
  return rules ? `${rules.repetition} quiet-plies=${rules.quietLimit} checks=${rules.checkCap}` : 'plain';
}

/** Gives `undefined` for words that name no rules of ours, as another program's or a newer copy's may. */
export function parseRulesTag(text = ''): Rules | null | undefined {
  const name = /^\s*([a-z]+)/i.exec(text)?.[1]?.toLowerCase();
  if (name === 'plain') return null;
  // The WXF's rules are the Asian federation's, and older programs call them that.
  const repetition =
    name === 'casual' ? name : name === 'wxf' || name === 'axf' || name === 'asian' ? 'wxf' : undefined;
  const figure = (pattern: RegExp, usual: number): number => Number(pattern.exec(text)?.[1] ?? usual);
  return (
    repetition && {
      repetition,
      quietLimit: figure(/quiet-plies\s*=\s*(\d{1,4})\b/i, WXF_RULES.quietLimit),
      checkCap: figure(/checks\s*=\s*(\d{1,4})\b/i, WXF_RULES.checkCap),
    }
  );
}

/** The rules that a record states, or else the likeliest. */
export function rulesOf(tags: Tags): Rules | null {
  const stated = parseRulesTag(tags.Rules);
  if (stated !== undefined) return stated;
  // Casual rules draw every repetition that the WXF's do, so they fit such a game whichever it was played by.
  return tags.Termination === 'repetition' ? { ...WXF_RULES, repetition: 'casual' } : WXF_RULES;
}
