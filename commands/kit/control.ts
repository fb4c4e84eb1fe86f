import { z } from 'zod';
import type { Context } from './context.ts';
import type { Given } from './given.ts';
import type { Reply } from './message.ts';

const SEPARATOR = ':';

type Argument = string | number | undefined;

/**
 * One sort of button, menu or form. All that a press needs travels in the control's id, `name:argument:…`, so
 * controls keep working after a restart. An id holds no secret and no user's text.
 */
export class Control<Arguments extends Argument[]> {
  constructor(
    readonly name: string,
    readonly schema: z.ZodType<Arguments>,
  ) {}

  id(...values: Arguments): string {
    return [this.name, ...values.filter((value) => value !== undefined)].join(SEPARATOR);
  }
}

export const wholeNumber = z
  .string()
  .regex(/^\d{1,9}$/)
  .transform(Number);

export const discordId = z.string().regex(/^\d{1,20}$/);

export interface Press {
  /** What was picked in a menu: the first, and all. */
  picked: string | undefined;
  allPicked: string[];
  /** A form's fields, and the people that were picked. */
  given: Given;
  isForm: boolean;
}

export interface PressHandler {
  /** The work that a press asks for, if its id is one of this control's. */
  match(id: string, press: Press): ((context: Context) => Promise<Reply>) | undefined;
}

export function onPress<Arguments extends Argument[]>(
  control: Control<Arguments>,
  run: (context: Context, values: Arguments, press: Press) => Promise<Reply>,
): PressHandler {
  return {
    match(id, press) {
      const [name, ...parts] = id.split(SEPARATOR);
      const values = name === control.name ? control.schema.safeParse(parts).data : undefined;
      return values && ((context) => run(context, values, press));
    },
  };
}
