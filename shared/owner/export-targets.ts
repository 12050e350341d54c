// The programs that a PGN can be saved for, and how each needs it written.
import type { Notation } from '../notation/write';
import type { ExportFormat } from './library';

export const EXPORT_TARGETS = ['chuhe', 'xqbase', 'universal'] as const;
export type ExportTarget = (typeof EXPORT_TARGETS)[number];

/** With no notation, any will do. */
const PRESETS: Readonly<Record<ExportTarget, Pick<ExportFormat, 'encoding'> & Partial<ExportFormat>>> = {
  chuhe: { encoding: 'utf-8' },
  // Its reader finds no moves in Chinese UTF-8.
  xqbase: { notation: 'simplified', encoding: 'gbk' },
  universal: { notation: 'iccs', encoding: 'utf-8' },
};

/** `preferred` is the notation that the user reads. */
export function formatFor(target: ExportTarget, preferred: Notation): ExportFormat {
  return { notation: preferred, ...PRESETS[target] };
}
