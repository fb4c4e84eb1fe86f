/** `REDIS_URL` is one address, or those of several nodes of a cluster with commas between. A password may hold commas too. */
export function addressesOf(redisUrl: string): string[] {
  return redisUrl.split(/\s*,\s*(?=rediss?:\/\/)/);
}

/** For messages. The rest of an address may hold a password. */
export function hostsOf(redisUrl: string): string {
  return addressesOf(redisUrl)
    .map((address) => new URL(address).host)
    .join(', ');
}
