import type { Findings, Trial } from './trial.ts';

const MOST_LISTED = 10;

/** What no fault excuses, beyond the four checks. */
export function misconductIn({ host }: Trial): string[] {
  const logged = host.everyBot.flatMap(({ log }) => log).filter((line) => /^\{"level":"(error|fatal)"/.test(line));
  const crashes = host.everyBot.flatMap(({ crashes }) =>
    crashes > 0 ? [`a bot ended by itself, ${crashes} times`] : [],
  );
  return [...crashes, ...host.discord.violations, ...logged];
}

export function figuresOf({ acknowledged, tables, hands, havoc }: Trial): string[] {
  const games = new Map(tables.map(({ players, venue }) => [players.channel.id, venue.gameId]));
  const tries = hands.deeds.filter(({ aim }) => aim);
  const systems = acknowledged.map(({ interaction, aim }) =>
    aim?.text ? 'rolls and posts' : games.get(interaction.channelId),
  );
  return [
    `${acknowledged.length} actions acknowledged at ${tables.length} tables: ${tally(systems)}`,
    `${hands.deeds.length} interactions, of which ${tries.length} tried an action: ${tally(tries.map(({ outcome }) => outcome))}`,
    `Faults: ${[...havoc.counts].map(([fault, count]) => `${fault} ${count}`).join(', ')}`,
  ];
}

export function verdictsOn(findings: Findings & Record<string, string[]>): string[] {
  return Object.entries(findings).flatMap(([check, found]) => [
    found.length === 0 ? `ok      ${check}` : `FAILED  ${check}: ${found.length}`,
    ...found.slice(0, MOST_LISTED).map((each) => `          ${each}`),
  ]);
}

function tally(items: readonly unknown[]): string {
  return [...new Set(items)].map((item) => `${item} ${items.filter((other) => other === item).length}`).join(', ');
}
