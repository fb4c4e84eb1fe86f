/** The part of Discord's gateway that one of several processes holds. */
export interface Shards {
  ids: number[];
  count: number;
}

/** A process that is given no shards holds them all. */
export function holds(shards: Shards | undefined, serverId: string): boolean {
  return shards?.ids.includes(Number((BigInt(serverId) >> 22n) % BigInt(shards.count))) ?? true;
}
