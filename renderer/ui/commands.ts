import { useEffect, useEffectEvent } from 'react';
import type { Command } from '../../shared/owner/api';

const listeners = new Set<(command: Command) => void>();

export function runCommand(command: Command): void {
  for (const listener of listeners) listener(command);
}

/** Lets a screen answer the native menus while it is showing. */
export function useCommands(handlers: Partial<Record<Command, (() => void) | undefined>>): void {
  const onCommand = useEffectEvent((command: Command) => handlers[command]?.());
  useEffect(() => {
    const listener = (command: Command): void => onCommand(command);
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }, []);
}
