import { afterEach } from 'vitest';
import { cleanUp } from './command';

afterEach(cleanUp);
