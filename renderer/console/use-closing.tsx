import { useState, type ReactNode } from 'react';
import type { ConsoleState } from '../../shared/owner/club';
import type { Guard } from '../table/use-leaving';
import { Confirm } from '../ui/Confirm';
import { useStrings } from '../ui/settings';
import { useConsoleStrings } from './strings';

/** Gives a guard for anything that would close the club on its guests, and the question that it puts. */
export function useClosing(club: ConsoleState | null): [Guard, ReactNode] {
  const { common } = useStrings();
  const { hosting } = useConsoleStrings();
  const [asked, setAsked] = useState<{ readonly proceed: Parameters<Guard>[0] }>();
  const guard: Guard = (proceed) => (club?.guests.length ? setAsked({ proceed }) : proceed('kept'));
  const question = asked && (
    <Confirm
      title={hosting.close}
      body={hosting.closeBody}
      action={hosting.close}
      refusal={common.cancel}
      onConfirm={() => asked.proceed('kept')}
      onClose={() => setAsked(undefined)}
    />
  );
  return [guard, question];
}
