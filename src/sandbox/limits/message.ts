import { ComponentType, MessageFlags } from 'discord.js';
import { z } from 'zod';
import { displayedTexts, flatten, identify, type Layout, layoutSchema, mediaUrl } from './components.ts';
import { invalid, Violation } from './errors.ts';
import { parseBody, snowflake, text, totalLength, whole } from './fields.ts';

export const MAX_CONTENT = 2000;
export const MAX_FILES = 10;
export const MAX_FILE_BYTES = 10 * 1024 * 1024;
export const MAX_REQUEST_BYTES = 25 * 1024 * 1024;

const embedSchema = z.object({
  title: text(0, 256).optional(),
  description: text(0, 4096).optional(),
  url: text(1, 2048).optional(),
  color: whole(0, 0xffffff).optional(),
  timestamp: z.string().optional(),
  author: z.object({ name: text(1, 256), url: text(1, 2048).optional(), icon_url: mediaUrl.optional() }).optional(),
  footer: z.object({ text: text(1, 2048), icon_url: mediaUrl.optional() }).optional(),
  image: z.object({ url: mediaUrl }).optional(),
  thumbnail: z.object({ url: mediaUrl }).optional(),
  fields: z
    .array(z.object({ name: text(0, 256), value: text(0, 1024), inline: z.boolean().optional() }))
    .max(25)
    .optional(),
});

const allowedMentions = z
  .object({
    parse: z.array(z.enum(['users', 'roles', 'everyone'])).default([]),
    users: z.array(snowflake).max(100).default([]),
    roles: z.array(snowflake).max(100).default([]),
    replied_user: z.boolean().default(false),
  })
  .refine(
    (allowed) => (['users', 'roles'] as const).every((kind) => !allowed.parse.includes(kind) || !allowed[kind].length),
    'parse cannot name a kind that is also listed by id',
  );

const messageBody = z.object({
  content: text(0, MAX_CONTENT).optional(),
  embeds: z.array(embedSchema).max(10).optional(),
  components: layoutSchema.optional(),
  attachments: z
    .array(
      z.object({
        id: z.union([snowflake, z.int()]).transform(String),
        filename: text(1, 1024).optional(),
        description: text(0, 1024).optional(),
      }),
    )
    .max(MAX_FILES)
    .optional(),
  flags: z.int().min(0).optional(),
  allowed_mentions: allowedMentions.optional(),
  nonce: z.union([text(0, 25), z.int()]).optional(),
  enforce_nonce: z.boolean().optional(),
  message_reference: z.object({ message_id: snowflake, fail_if_not_exists: z.boolean().default(true) }).optional(),
  poll: z.never('the sandbox has no polls, and a v2 layout allows none').optional(),
  sticker_ids: z.array(snowflake).max(0, 'the sandbox has no stickers, and a v2 layout allows none').optional(),
});

export type Embed = z.infer<typeof embedSchema>;
export type AllowedMentions = z.infer<typeof allowedMentions>;
export type MessageBody = z.infer<typeof messageBody>;

const CLEARED = { content: '', embeds: [], components: [], attachments: [] };

/** In an edit, a field left out is kept and a null one is cleared. */
export function parseMessageBody(body: unknown): MessageBody {
  const parsed = parseBody(messageBody, body ?? {});
  const cleared = Object.entries(CLEARED).filter(([field]) => Object(body)[field] === null);
  return { ...parsed, ...structuredClone(Object.fromEntries(cleared)) };
}

/** What a message would hold once a post or an edit is applied. */
export interface Draft {
  content: string;
  embeds: Embed[];
  components: Layout;
  attachments: { filename: string; size: number }[];
  flags: number;
}

/** The limits that concern a message as a whole, so that an edit must meet them together with what it keeps. */
export function checkDraft(draft: Draft): void {
  const { content, embeds, components, attachments } = draft;
  if (draft.flags & MessageFlags.IsComponentsV2) checkLayoutV2(draft);
  else checkLayoutV1(components);
  if (!content && !embeds.length && !components.length && !attachments.length) throw new Violation('emptyMessage');
  if (totalLength(embeds.flatMap(embedTexts)) > 6000) throw invalid('embeds', 'must total 6000 characters at most');
  if (embeds.some((embed) => !embedTexts(embed).length && !embed.image && !embed.thumbnail)) {
    throw invalid('embeds', 'an embed cannot be empty');
  }
  identify(flatten(components));
  checkFiles(draft);
}

function checkLayoutV1(components: Layout): void {
  if (components.some(({ type }) => type !== ComponentType.ActionRow)) {
    throw invalid('components', 'only rows are allowed without the flag IS_COMPONENTS_V2');
  }
  if (components.length > 5) throw invalid('components', 'must be 5 rows at most');
}

function checkLayoutV2({ content, embeds, components }: Draft): void {
  if (content || embeds.length) throw invalid('flags', 'IS_COMPONENTS_V2 excludes content and embeds');
  if (!components.length) throw new Violation('emptyMessage');
  if (flatten(components).length > 40) throw invalid('components', 'must be 40 at most, nested ones included');
  if (totalLength(displayedTexts(components)) > 4000) {
    throw invalid('components', 'their text must total 4000 characters at most');
  }
}

function checkFiles(draft: Draft): void {
  if (draft.attachments.length > MAX_FILES) throw invalid('attachments', `must be ${MAX_FILES} at most`);
  if (draft.attachments.some(({ size }) => size > MAX_FILE_BYTES)) throw new Violation('tooLarge');
  for (const { filename } of fileReferences(draft)) {
    if (!/^[\w.-]+$/.test(filename)) {
      throw invalid('attachments', `attachment://${filename} may hold only ASCII letters, digits, "_", "-" and "."`);
    }
    if (!draft.attachments.some((file) => file.filename === filename)) {
      throw invalid('attachments', `attachment://${filename} names no file of this message`);
    }
  }
}

export function embedTexts({ author, title, description, fields = [], footer }: Embed): string[] {
  const texts = [author?.name, title, description, ...fields.flatMap(({ name, value }) => [name, value]), footer?.text];
  return texts.flatMap((text) => text || []);
}

/** The files that embeds and components show through `attachment://`, with the alt text given there. */
export function fileReferences({ embeds, components }: Draft): { filename: string; alt: string | undefined }[] {
  const inEmbeds = embeds
    .flatMap((embed) => [embed.image?.url, embed.thumbnail?.url, embed.author?.icon_url, embed.footer?.icon_url])
    .map((url = '') => ({ media: { url }, description: undefined }));
  const inComponents = flatten(components).flatMap((part) => {
    if (part.type === ComponentType.MediaGallery) return part.items;
    if (part.type === ComponentType.File) return [{ media: part.file }];
    return part.type === ComponentType.Thumbnail ? [part] : [];
  });
  return [...inEmbeds, ...inComponents]
    .filter(({ media }) => media.url.startsWith('attachment://'))
    .map(({ media, description }) => ({ filename: media.url.slice('attachment://'.length), alt: description }));
}

export const webhookName = text(1, 80).refine(
  (name) => !/clyde|discord|^(everyone|here)$/i.test(name.trim()),
  'cannot contain "clyde" or "discord", or be "everyone" or "here"',
);
