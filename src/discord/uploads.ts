const DISCORD_ORIGINS = ['https://cdn.discordapp.com', 'https://media.discordapp.net'];
const TIMEOUT_MS = 20_000;
/** The most that any command takes. Each checks the size that Discord states first; this is for when that is wrong. */
const MOST_BYTES = 20 * 2 ** 20;

/** Undefined if the file cannot be had. */
export type Download = (url: string) => Promise<Uint8Array | undefined>;

/**
 * Fetches users' files from Discord's own hosts, or from what stands in for Discord, and from nowhere else.
 * It follows no redirect, since that could lead anywhere.
 */
export function downloaderFor(api: string | undefined): Download {
  const standIn = api ? [new URL(api).origin] : [];
  const origins = [...DISCORD_ORIGINS, ...standIn];
  return async (url) => {
    if (!URL.canParse(url) || !origins.includes(new URL(url).origin)) return undefined;
    try {
      const { ok, body } = await fetch(url, { redirect: 'error', signal: AbortSignal.timeout(TIMEOUT_MS) });
      if (ok && body) return await bytesOf(body);
      await body?.cancel();
      return undefined;
    } catch {
      return undefined;
    }
  };
}

async function bytesOf(body: AsyncIterable<Uint8Array>): Promise<Uint8Array | undefined> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body) {
    size += chunk.length;
    if (size > MOST_BYTES) return undefined;
    chunks.push(chunk);
  }
  return new Uint8Array(Buffer.concat(chunks));
}
