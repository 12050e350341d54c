import type { Personal, PersonalNews } from '../protocol/personal';

export function withPersonalNews(known: Personal, { kind: _kind, ...news }: PersonalNews): Personal {
  const given: Personal = Object.fromEntries(Object.entries(news).filter(([, part]) => part !== undefined));
  const isAnother = news.me !== undefined && news.me.person?.key !== known.me?.person?.key;
  const kept = isAnother ? { ...known, record: undefined, work: undefined, progress: undefined } : known;
  const { progress } = news;
  if (!progress || progress.isFirst || progress.key !== kept.progress?.key) return { ...kept, ...given };
  return { ...kept, ...given, progress: { ...progress, entries: [...kept.progress.entries, ...progress.entries] } };
}
