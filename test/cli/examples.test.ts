import { describe } from 'vitest';
import { playsTheExamples } from './examples.ts';

describe('on the embedded store, the command line', () => playsTheExamples(() => ({})));
