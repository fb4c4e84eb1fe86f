/** Two players in a game of Capsule Monsters that waits on Bob alone, for his team. */
export function gameAwaitingBob(options = '', opponent = 'ann') {
  return `${opponent}: /capsule start opponent:@bob ${options}
    bob: press "Accept"
    ${opponent}: /play
    ${opponent}: press "Suggested team"`;
}

export const posts = (events) => events.filter(({ event }) => event === 'post');
export const pings = (events) => events.flatMap((event) => event.pings);
export const texts = (events) => events.map(({ text }) => text).join('\n');
export const buttons = (event) => event.controls.map(({ label }) => label);
export const jobsLeft = async ({ session }) => (await session.store.nextDue()) !== undefined;
