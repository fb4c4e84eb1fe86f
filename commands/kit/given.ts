import type { Player } from '../../src/table/schemas.ts';

export type OptionValues = Record<string, string | number | boolean>;

export interface Person extends Player {
  isBot: boolean;
}

export interface Upload {
  name: string;
  size: number;
  /** Fetches the file, once however often it is called. Undefined if that fails. */
  bytes(): Promise<Uint8Array | undefined>;
}

/** The people and files that values name by id. */
export interface Named {
  people: Record<string, Person>;
  uploads: Record<string, Upload>;
}

/** The options that came with a command, or the fields of a form. */
export class Given {
  constructor(
    readonly values: OptionValues,
    readonly named: Named = { people: {}, uploads: {} },
  ) {}

  /** Undefined if it is blank. */
  text(name: string): string | undefined {
    const value = this.values[name];
    return value === undefined ? undefined : String(value).trim() || undefined;
  }

  integer(name: string): number | undefined {
    const text = this.text(name);
    return text !== undefined && Number.isSafeInteger(Number(text)) ? Number(text) : undefined;
  }

  flag(name: string): boolean {
    return this.values[name] === true;
  }

  oneOf<Value extends string>(name: string, values: readonly Value[]): Value | undefined {
    return values.find((value) => value === this.text(name));
  }

  person(name: string): Person | undefined {
    return this.named.people[this.text(name) ?? ''];
  }

  upload(name: string): Upload | undefined {
    return this.named.uploads[this.text(name) ?? ''];
  }
}
