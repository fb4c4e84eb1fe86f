/** Events in words. What comes of a deed is told on the deed's line, above its narration and its dice. */
import { foeOf, SIDES } from '../../src/games/petal/board.ts';
import type { Event } from '../../src/games/petal/events.ts';
import { GAUGE_BOXES, milestonesAt, successesToCut } from '../../src/games/petal/gauge.ts';
import { joined, type Markup, md, quote } from '../../src/text/markup.ts';
import { amountText, interactionText, planText, servantText } from './describe.ts';
import { type DuelStage, labelOf, who } from './desk.ts';
import { deedName, rollText } from './roll-text.ts';

type Values = Record<string, Markup | string | number>;
type EventOf<Type extends Event['type']> = Event & { type: Type };

const CONSEQUENCES: Event['type'][] = ['changed', 'passive', 'price', 'asked', 'window-opened'];

export function tell(stage: DuelStage, events: Event[]): Markup[] {
  const lines: { sentences: Markup[]; beneath: Markup[] }[] = [];
  for (const event of events) {
    const sentence = sentenceOf(stage, event);
    if (!sentence) continue;
    if (lines.length === 0 || !CONSEQUENCES.includes(event.type)) lines.push({ sentences: [], beneath: [] });
    lines.at(-1)?.sentences.push(sentence);
    lines.at(-1)?.beneath.push(...beneathOf(stage, event));
  }
  return lines.map(({ sentences, beneath }) => joined([joined(sentences, ' '), ...beneath], '\n'));
}

function beneathOf(stage: DuelStage, event: Event): Markup[] {
  const spoken = event.type === 'interacted' ? event.interaction : event;
  const text = 'text' in spoken ? spoken.text : undefined;
  const narration = text === undefined ? [] : [quote(typeof text === 'string' ? text : stage.words.name(text))];
  return event.type === 'deed' && event.roll ? [...narration, md`-# ${rollText(stage, event.roll)}`] : narration;
}

function sentenceOf(stage: DuelStage, event: Event): Markup | undefined {
  const { view, words } = stage;
  const parties: Values = 'side' in event ? { name: who(stage, event.side), foe: who(stage, foeOf(event.side)) } : {};
  const say = (text: string, values: Values = {}): Markup =>
    words.markup(`petal-told-${text}`, { ...parties, ...values });

  switch (event.type) {
    case 'started':
      return opening(stage);
    case 'deed':
      return say(`${event.deed}.${event.succeeded ? 'hit' : 'miss'}`, {
        move: deedName(stage, event.side, event.deed),
      });
    case 'changed':
      return changeSentence(stage, event);
    case 'passive':
      return say('passive', { passive: words.name(view.fighters[event.side].weapon.passive.names) });
    case 'fired':
      if (event.again) return say('fired-again');
      return say('fired', { servant: words.name(view.terms.servant.names), segment: event.segment });
    case 'revealed':
      return say('revealed', {
        weapon: words.name(view.fighters[event.side].weapon.names),
        power: words.name(event.power.names),
      });
    case 'asked':
    case 'price':
    case 'adjusted':
      return say(event.type);
    case 'window-opened':
      return say(event.type, { count: event.segments });
    case 'moved-on':
      return say(`moved-on-${event.by}`);
    case 'joined':
    case 'passed':
      return say(event.type, { bystander: event.name });
    case 'rested':
      return say(event.resting ? 'rested' : 'woke', { bystander: event.name });
    case 'interacted': {
      const { interaction, name } = event;
      const values: Values =
        'side' in interaction ? { name: who(stage, interaction.side) } : { count: interaction.cost };
      return say(interaction.kind, { bystander: name, ...values });
    }
    case 'ruled':
      return say(event.changes || event.text ? 'ruled' : 'ruled-nothing', { from: words.name(event.question.from) });
    case 'finished':
      // A cut has said it already.
      return event.result.reason === 'cut' ? undefined : say(event.result.reason);
    case 'planned':
      return event.plan ? say('planned', { plan: planText(event.plan, words) }) : say('plan-ended');
    case 'plan-ended':
      return say('plan-ended');
    case 'queued': {
      const { interaction, name: bystander } = event;
      if (!interaction) return say('unqueued', { bystander });
      return say('queued', { bystander, interaction: interactionText(stage, interaction) });
    }
  }
}

function opening(stage: DuelStage): Markup {
  const { view, words } = stage;
  const { servant } = view.terms;
  const [challenger = md``, defender = md``] = SIDES.map(
    (side) => md`${who(stage, side)} (${words.name(view.fighters[side].weapon.names)})`,
  );
  return words.markup('petal-told-started', {
    ...{ challenger, defender, servant: words.name(servant.names) },
    power: servantText(servant, labelOf(stage, 'challenger'), words),
  });
}

function changeSentence(stage: DuelStage, { side, figure, by, now }: EventOf<'changed'>): Markup {
  const { words } = stage;
  const values = { name: who(stage, side), what: amountText(figure, by, words) };
  if (figure !== 'boxes') return words.markup('petal-told-changed', values);
  const gauge = words.markup('petal-told-gauge', { ...values, boxes: now, most: GAUGE_BOXES });
  if (milestonesAt(now) === milestonesAt(now - by)) return gauge;
  const count = successesToCut(now);
  return md`${gauge} ${words.markup(count === 0 ? 'petal-told-bare' : 'petal-told-milestone', { count })}`;
}
