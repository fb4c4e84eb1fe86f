import { hash } from 'node:crypto';

/** Part of every key: changing it would strand what is stored. */
const PARTITION_COUNT = 32;
export const PARTITIONS = Array.from({ length: PARTITION_COUNT }, (_, partition) => partition);

const RECORDS = 'records:';

export function partitionOf(scope: string): number {
  return hash('sha256', scope, 'binary').charCodeAt(0) % PARTITION_COUNT;
}

/** A scope's records are one hash. It shares a hash tag with its partition's jobs, so one script can change both. */
export class RedisKeys {
  readonly #prefix: string;

  constructor(namespace: string) {
    this.#prefix = `longtable:${namespace}:`;
  }

  /** Matches every key. */
  get pattern(): string {
    return `${this.#prefix.replace(/[\\*?[\]]/g, '\\$&')}{*`;
  }

  records(scope: string): string {
    return this.#key(partitionOf(scope), RECORDS + scope);
  }

  /** Undefined unless the key holds records. */
  scopeOf(key: string): string | undefined {
    const name = key.slice(key.indexOf('}:', this.#prefix.length) + 2);
    return name.startsWith(RECORDS) ? name.slice(RECORDS.length) : undefined;
  }

  jobs(partition: number): string {
    return this.#key(partition, 'jobs');
  }

  queue(partition: number): string[] {
    return [this.jobs(partition), this.#key(partition, 'waiting'), this.#key(partition, 'held')];
  }

  /** All that a commit may touch. */
  ofScope(scope: string): string[] {
    const partition = partitionOf(scope);
    return [...this.queue(partition), this.#key(partition, 'commits'), this.records(scope)];
  }

  #key(partition: number, name: string): string {
    return `${this.#prefix}{${partition}}:${name}`;
  }
}
