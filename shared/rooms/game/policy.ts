// What may be done in a game. It is settled where the table is opened, and nothing after that asks what kind of game it is.
import * as z from '../../schema';
import { CHAT_RULES, type ChatRule } from './chat-lines';
import type { Terms } from './terms';

export const PLAYERS_OFFERS = ['draw', 'takeback', 'pause', 'resume', 'rematch', 'adjourn', 'void'] as const;
export type PlayersOffer = (typeof PLAYERS_OFFERS)[number];

const offers = z.readonly(z.array(z.enum(PLAYERS_OFFERS)));

export const policySchema = z.readonly(
  z.object({
    /** What a player may ask for, and which of those are granted without asking the opponent. */
    offers,
    granted: offers,
    takesBackOutOfTurn: z.boolean(),
    /** A player whose opponent is away may adjourn, and in time claim the win. */
    claims: z.boolean(),
    /** When a link dies its seat is `lost`, or `kept` for a time. One that is `assigned` is never given up, only left empty. */
    seats: z.enum(['lost', 'kept', 'assigned']),
    /** Whether an opponent may be removed, and whether doing so in mid-game `resigns`. */
    dismissal: z.enum(['off', 'free', 'resigns']),
    /** The computer may move for a player. */
    standIn: z.boolean(),
    /** Who may use an engine during the game: all but those who face a person, or nobody at the table. */
    engine: z.enum(['casual', 'off']),
    /** A guest in both seats may change the terms. */
    newTerms: z.boolean(),
    /** An organiser may stop the game. */
    holds: z.boolean(),
    /** The result counts even if no move was made, and an organiser may correct it. */
    isOfficial: z.boolean(),
    /** The host may change this at any time, and it lasts from game to game. */
    chat: z.enum(CHAT_RULES),
    bothReadChat: z.boolean(),
  }),
);
export type Policy = z.infer<typeof policySchema>;

export function friendlyPolicy({ takebacks, standIn = false }: Terms, chat: ChatRule = 'free'): Policy {
  return {
    offers: PLAYERS_OFFERS.filter((kind) => kind !== 'takeback' || takebacks !== 'off'),
    granted: takebacks === 'free' ? ['takeback'] : [],
    takesBackOutOfTurn: true,
    claims: true,
    seats: 'kept',
    dismissal: 'resigns',
    standIn,
    engine: 'casual',
    newTerms: true,
    holds: true,
    isOfficial: false,
    chat,
    bothReadChat: true,
  };
}

/** The players may only move, offer a draw or resign. The rest is the organiser's. */
export function tournamentPolicy(chat: ChatRule): Policy {
  return {
    offers: ['draw'],
    granted: [],
    takesBackOutOfTurn: false,
    claims: false,
    seats: 'assigned',
    dismissal: 'off',
    standIn: false,
    // Its spectators sit in the same room as its players.
    engine: 'off',
    newTerms: false,
    holds: true,
    isOfficial: true,
    chat,
    bothReadChat: true,
  };
}

/** All that five packets can carry. A player who has no more cannot be asked, paused or waited for, and may have hung unseen. */
export const PLAIN_POLICY: Policy = {
  offers: ['takeback', 'rematch'],
  granted: ['takeback'],
  takesBackOutOfTurn: false,
  claims: false,
  seats: 'lost',
  dismissal: 'free',
  standIn: false,
  engine: 'casual',
  newTerms: false,
  holds: false,
  isOfficial: false,
  chat: 'free',
  bothReadChat: false,
};
