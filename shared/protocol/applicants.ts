// Those who wait at the door for the host's word.
import { namedSchema } from '../names';
import * as z from '../schema';

export const applicantSchema = z.extend(namedSchema, {
  address: z.string().check(z.maxLength(64)),
  /** Why the host is asked: its program cannot give a code, or someone at its address was removed. */
  reason: z.enum(['classic', 'removed']),
});
export type Applicant = z.infer<typeof applicantSchema>;
