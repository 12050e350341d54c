import { useState } from 'react';
import { usePersonal } from '../../services/personal';

/** The name that this device had until another took it over. */
export function useMovedName(): string | undefined {
  const me = usePersonal((personal) => personal.me);
  const person = me?.person;
  const [last, setLast] = useState(person);
  if (person && person !== last) setLast(person);
  // One that has been given up, or released, is no longer known to the device.
  return !person && me?.known.some(({ id }) => id === last?.id) ? last?.name : undefined;
}
