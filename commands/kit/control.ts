import { z } from 'zod';
import type { Context } from './context.ts';
import type { Reply } from './message.ts';

const SEPARATOR = ':';

/**
 * One sort of button or menu. All that a press needs travels in the control's id, `name:argument:…`, so controls
 * keep working after a restart. An id holds no secret and no user's text.
 */
export class Control<Arguments extends (string | number | undefined)[]> {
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

export interface PressHandler {
  /** The work that a press asks for, if its id is one of this control's. `picked` is a menu's choice. */
  match(id: string, picked: string | undefined): ((context: Context) => Promise<Reply>) | undefined;
}

export function onPress<Arguments extends (string | number | undefined)[]>(
  control: Control<Arguments>,
  run: (context: Context, values: Arguments, picked: string | undefined) => Promise<Reply>,
): PressHandler {
  return {
    match(id, picked) {
      const [name, ...parts] = id.split(SEPARATOR);
      const values = name === control.name ? control.schema.safeParse(parts).data : undefined;
      return values && ((context) => run(context, values, picked));
    },
  };
}
