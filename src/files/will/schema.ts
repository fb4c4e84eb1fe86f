/** A card's schema, with its recurring parts named. JSON Schema then holds each once, and not hundreds of times. */
import { z } from 'zod';
import { abilitySchema } from '../../games/will/vocabulary/abilities.ts';
import { costSchema, effectsSchema } from '../../games/will/vocabulary/effects.ts';
import {
  amountSchema,
  cardsSchema,
  conditionSchema,
  filterSchema,
  subjectSchema,
} from '../../games/will/vocabulary/subjects.ts';
import { qualitiesSchema } from '../../games/will/vocabulary/terms.ts';

export { cardSchema } from '../../games/will/vocabulary/card.ts';

const PARTS = {
  ability: abilitySchema,
  amount: amountSchema,
  cards: cardsSchema,
  condition: conditionSchema,
  cost: costSchema,
  effects: effectsSchema,
  filter: filterSchema,
  keywords: qualitiesSchema,
  subject: subjectSchema,
};
for (const [name, schema] of Object.entries(PARTS)) z.globalRegistry.add(schema, { id: `will-${name}` });
