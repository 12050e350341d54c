import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { parseRating } from '../../../shared/club/roster/sheet';
import type { Entering } from '../../../shared/club/tournament/tournament';
import { CONSOLE_STRINGS } from '../../../shared/i18n/console/languages';
import { HALL_STRINGS } from '../../../shared/i18n/hall/languages';
import { cleanName, MAX_NAME_LENGTH } from '../../../shared/names';
import type { Order } from '../../../shared/owner/club';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { useStrings } from '../../ui/settings';
import { TextField } from '../../ui/TextField';
import { useOrders } from './orders';

interface RenameDialogProps {
  readonly player: Entering;
  readonly ratingHint: string;
  readonly orderFor: (entering: Entering) => Order;
  readonly onClose: () => void;
}

export function RenameDialog({ player, ratingHint, orderFor, onClose }: RenameDialogProps): ReactNode {
  const { players, columns, event, roster } = useStrings(CONSOLE_STRINGS).console;
  const { hall } = useStrings(HALL_STRINGS);
  const order = useOrders();
  const [name, setName] = useState(player.name);
  const [note, setNote] = useState(player.note);
  const [typedRating, setRating] = useState(String(player.rating ?? ''));
  const rating = parseRating(typedRating.trim());
  const isBadRating = rating === undefined && typedRating.trim() !== '';

  function submit(submission: SyntheticEvent): void {
    submission.preventDefault();
    order(orderFor({ name, note, rating }), onClose);
  }

  return (
    <Dialog title={players.edit(player.name)} onClose={onClose}>
      <form className="form bare" onSubmit={submit}>
        <TextField label={columns.name} value={name} maxLength={MAX_NAME_LENGTH} onText={setName} />
        <TextField label={hall.note} value={note} maxLength={MAX_NAME_LENGTH} onText={setNote} />
        <TextField
          label={roster.uses.rating}
          hint={ratingHint}
          value={typedRating}
          inputMode="numeric"
          aria-invalid={isBadRating}
          onText={setRating}
        />
        <Button primary disabled={cleanName(name) === '' || isBadRating}>
          {event.save}
        </Button>
      </form>
    </Dialog>
  );
}
