import type { ReactNode } from 'react';
import { sendRequest, useTableStore } from '../services/visit';
import { Button } from '../ui/Button';
import { Notice } from '../ui/Notice';
import { useStrings } from '../ui/settings';

/** The first of those who are waiting to be let in. */
export function ApplicantNotice(): ReactNode {
  const { guests } = useStrings();
  const applicant = useTableStore(({ view }) => view.applicants[0]);
  if (!applicant) return null;
  const { id, name, address, reason } = applicant;
  const answers = [true, false].map((isWelcome) => (
    <Button
      key={`${id} ${isWelcome}`}
      primary={isWelcome}
      onClick={() => sendRequest({ kind: 'admit', id, isWelcome })}
    >
      {isWelcome ? guests.letIn : guests.turnAway}
    </Button>
  ));
  return <Notice actions={answers}>{guests[reason](name ? `${name} (${address})` : address)}</Notice>;
}
