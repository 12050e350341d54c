import { config } from 'zod/mini';

// Zod would otherwise try `eval`, which the page's content policy forbids. Importing it from here sets this first.
config({ jitless: true });

export * from 'zod/mini';
