import type { ReactNode } from 'react';
import { CODE_FAREWELLS } from '../../shared/protocol/messages';
import { useStrings } from './settings';
import { TextField } from './TextField';

export function isAboutCode(failure: string | null | undefined): boolean {
  return CODE_FAREWELLS.some((reason) => reason === failure);
}

export function CodeField({
  code,
  onText,
}: {
  readonly code: string;
  readonly onText: (code: string) => void;
}): ReactNode {
  const { join } = useStrings();
  return <TextField label={join.code} value={code} inputMode="numeric" maxLength={24} autoFocus onText={onText} />;
}
