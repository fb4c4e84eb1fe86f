import { z } from 'zod';

export const COUNTER = { name: 'counter', format: 1, schema: z.int() };
