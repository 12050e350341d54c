import { LEVELS } from '../engine/answers';
import { cleanName } from '../names';
import * as z from '../schema';

export const LANGUAGES = ['en', 'zh-Hans', 'zh-Hant', 'vi'] as const;
export type Language = (typeof LANGUAGES)[number];

export const NOTATIONS = ['auto', 'chinese', 'wxf'] as const;
export const PIECE_SETS = ['traditional', 'simplified', 'pictures'] as const;
export type PieceSet = (typeof PIECE_SETS)[number];

export const THEMES = ['system', 'light', 'dark'] as const;

/** Each setting falls back by itself, so one that a newer copy has written does not cost the others. */
export const settingsSchema = z.object({
  name: z.catch(z.pipe(z.string(), z.transform(cleanName)), ''),
  language: z.catch(z.enum(['system', ...LANGUAGES]), 'system'),
  notation: z.catch(z.enum(NOTATIONS), 'auto'),
  theme: z.catch(z.enum(THEMES), 'system'),
  sound: z.catch(z.boolean(), true),
  pieces: z.catch(z.enum(PIECE_SETS), 'traditional'),
  confirmMoves: z.catch(z.boolean(), false),
  /** On a shared screen, the far side's pieces face the player across it. */
  turnFarSide: z.catch(z.boolean(), false),
  /** The computer's, as last chosen. */
  level: z.catch(z.literal(LEVELS), 2),
  /** How often each of the computer's levels has been beaten, and the id of the last such game. */
  wins: z.catch(z.record(z.string(), z.uint32()), {}),
  lastWin: z.catch(z.string(), ''),
  turnNotice: z.catch(z.boolean(), true),
});

export type Settings = Readonly<z.infer<typeof settingsSchema>>;

export const DEFAULT_SETTINGS: Settings = settingsSchema.parse({});
