/** What the bot keeps of whoever makes a request: their language, and that they play in this server. */
import type { Language } from '../../src/engine/names.ts';
import { changeMember, memberIn } from '../../src/table/members.ts';
import type { Profile } from '../../src/waiting/profile.ts';
import type { Context } from '../kit/context.ts';
import { enlist } from './absence.ts';

/** From the server's index of the user, which any action reads anyway. Only a newcomer's account is read. */
export async function profileHere({ transaction, accounts, user }: Context): Promise<Profile> {
  return (await memberIn(transaction, user.userId)).profile ?? accounts.read(user.userId);
}

/** Writes only what has changed, and nothing about someone who has only ever looked. */
export async function rememberUser(context: Context, known: Profile, locale: Language | undefined): Promise<void> {
  const { transaction, accounts, user } = context;
  const isListed = (await memberIn(transaction, user.userId)).profile !== undefined;
  const isKept = isListed || known.locale !== undefined || transaction.hasChanges || accounts.hasChanges;
  if (isKept && locale && locale !== known.locale) {
    await accounts.note(user.userId, (account) => {
      account.locale = locale;
    });
    if (isListed)
      await changeMember(context, user.userId, ({ profile }) => profile && Object.assign(profile, { locale }));
  }
  if (transaction.hasChanges) await enlist(context, user.userId);
}
