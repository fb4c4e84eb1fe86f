import { describe, expect, it } from 'vitest';
import { addGmChannel, openCampaign } from '../support/campaign.ts';
import { openServer } from '../support/server.ts';
import { gameAwaitingBob } from '../waiting/support.ts';

const inboxOf = async ({ answer }, name, lines = '') => (await answer(`${lines}\n${name}: /inbox`)).text;

describe('/inbox lists, until it is answered or lapses,', () => {
  it('a challenge to someone who has never used the bot, in a direct message too', async () => {
    const server = await openServer();
    const challenge = 'in table\ncarl: /capsule start opponent:@dan';
    expect(await inboxOf(server, 'dan', `${challenge}\nin @dan`)).toContain('A challenge: carl');
    expect(await inboxOf(server, 'dan', challenge)).toContain('Waiting for you: 1');
    expect(await inboxOf(server, 'dan', 'dan: press "Decline"')).toContain('Nothing is waiting');
    expect(await inboxOf(server, 'dan', `${challenge}\ndan: press "Accept"`)).not.toContain('A challenge');
  });

  it("an opponent's request to undo", async () => {
    const server = await openServer();
    const asked = `${gameAwaitingBob()}\nbob: /play\nbob: press "Suggested team"\nann: /undo`;
    expect(await inboxOf(server, 'bob', asked)).toContain('A request to undo: ann');
    expect(await inboxOf(server, 'ann')).not.toContain('undo');
    expect(await inboxOf(server, 'bob', 'bob: press "Decline"')).not.toContain('undo');
  });

  it("a player's request to undo a roll", async () => {
    const server = await openCampaign();
    for (const reply of ['Decline', 'Agree']) {
      const asked = 'ann: /test characteristic:Owl\nann: /undo';
      expect(await inboxOf(server, 'gm', asked)).toContain('A request to undo: ann');
      expect(await inboxOf(server, 'gm', `gm: press "${reply}"`)).toContain('Nothing is waiting');
    }
  });

  it('an application to join', async () => {
    const server = await openCampaign();
    expect(await inboxOf(server, 'gm', 'carl: /campaign join')).toContain('A request to join: carl');
    expect(await inboxOf(server, 'gm', 'gm: /campaign invite who:@carl')).toContain('Nothing is waiting');
  });

  it('the decision about someone who is late, once, with the channel that holds its buttons', async () => {
    const server = await openCampaign();
    await addGmChannel(server);
    expect(await inboxOf(server, 'gm', 'gm: /ask characteristic:Owl who:@bob\nwait 30d')).toMatch(
      /Waiting for you: 1.*you decide: White Eagle.*#screen/s,
    );
    expect(await inboxOf(server, 'gm', 'bob: /play\nbob: press "Roll"')).toContain('Nothing is waiting');
  });
});
