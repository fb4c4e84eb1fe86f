const DISCORD_ORIGINS = ['https://cdn.discordapp.com', 'https://media.discordapp.net'];
const TIMEOUT_MS = 20_000;

/** Undefined if the file cannot be had. */
export type Download = (url: string) => Promise<Uint8Array | undefined>;

/** Fetches users' files from Discord's own hosts, or from what stands in for Discord, and from nowhere else. */
export function downloaderFor(api: string | undefined): Download {
  const standIn = api ? [new URL(api).origin] : [];
  const origins = [...DISCORD_ORIGINS, ...standIn];
  return async (url) => {
    if (!URL.canParse(url) || !origins.includes(new URL(url).origin)) return undefined;
    try {
      const response = await fetch(url, { redirect: 'error', signal: AbortSignal.timeout(TIMEOUT_MS) });
      return response.ok ? new Uint8Array(await response.arrayBuffer()) : undefined;
    } catch {
      return undefined;
    }
  };
}
