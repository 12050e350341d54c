import { useEffect, useState } from 'react';

/** State that goes back to `null` by itself. */
export function useFleeting<T>(lifetimeMs: number): [T | null, (value: T | null) => void] {
  const [value, setValue] = useState<T | null>(null);
  useEffect(() => {
    if (value === null) return undefined;
    const timer = setTimeout(() => setValue(null), lifetimeMs);
    return () => clearTimeout(timer);
  }, [value, lifetimeMs]);
  return [value, setValue];
}
