import { z } from 'zod';
import type { Words } from '../../src/text/words.ts';
import { Control, discordId, wholeNumber } from '../kit/control.ts';
import type { Button } from '../kit/message.ts';

const campaignId = wholeNumber;

export const JOIN = new Control('join', z.tuple([campaignId]));
export const ADMIT = new Control('admit', z.tuple([campaignId, discordId, z.enum(['yes', 'no'])]));
/** The button that opens the menu of people to invite, and that menu. */
export const INVITE = new Control('invite', z.tuple([campaignId]));
/** A setting, and for a button the value that it sets. */
export const SET_CAMPAIGN = new Control('set-campaign', z.tuple([campaignId, z.string(), z.string().optional()]));
export const DELETE_CAMPAIGN = new Control('delete-campaign', z.tuple([campaignId]));
/** The menu of campaigns that a channel could be linked to. */
export const LINK_CHANNEL = new Control('link', z.tuple([discordId]));

export function inviteButton(id: number, words: Words): Button {
  return { id: INVITE.id(id), label: words.text('campaign-button-invite'), style: 'primary' };
}

export function settingsButton(id: number, words: Words): Button {
  return { id: SET_CAMPAIGN.id(id, 'show'), label: words.text('campaign-button-settings') };
}

export function joinButton(id: number, words: Words): Button {
  return { id: JOIN.id(id), label: words.text('campaign-button-join'), style: 'success' };
}
