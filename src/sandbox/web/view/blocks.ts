import { ButtonStyle, ComponentType } from 'discord.js';
import { element } from '../../../text/prose.ts';
import type { Button, Component, Select } from '../../limits/components.ts';
import type { Embed } from '../../limits/message.ts';
import { seeMenu } from '../../people/controls.ts';
import type { SeenFile, SeenMessage } from '../../people/seen.ts';
import type { Block, ButtonView, Rich } from '../protocol.ts';
import { linkTo, ownFile } from './addresses.ts';
import { inlineText, richText } from './markdown.ts';
import { inSight, type Viewer } from './viewer.ts';

/** A message from top to bottom. A file that an embed or a component shows is not shown again. */
export function blocksOf(viewer: Viewer, { content, embeds, components, files }: SeenMessage): Block[] {
  const placed = JSON.stringify([embeds, components]);
  const loose = files.filter(({ id }) => !placed.includes(`/attachments/${id}/`));
  const isPicture = ({ contentType }: SeenFile): boolean => contentType.startsWith('image/');
  const pictures = loose.filter(isPicture);
  const layout = new Layout(viewer, files);
  return [
    ...layout.text(content),
    ...(pictures.length ? [layout.pictures(pictures)] : []),
    ...loose.filter((file) => !isPicture(file)).flatMap(({ url }) => layout.file(url)),
    ...embeds.map((embed) => layout.embed(embed)),
    ...layout.components(components),
  ];
}

class Layout {
  constructor(
    private readonly viewer: Viewer,
    private readonly files: SeenFile[],
  ) {}

  text(markdown: string | undefined): Block[] {
    return markdown ? [{ kind: 'text', text: richText(this.viewer, markdown) }] : [];
  }

  pictures(sources: { url: string; description?: string | undefined }[]): Block {
    const pictures = sources.map(({ url, description }) => {
      const file = this.#fileAt(url);
      return { url: ownFile(this.viewer, url), alt: description || file?.alt || file?.name || url };
    });
    return { kind: 'pictures', pictures };
  }

  file(address: string): Block[] {
    const [file, url] = [this.#fileAt(address), ownFile(this.viewer, address)];
    return file && url ? [{ kind: 'file', name: file.name, size: file.size, url }] : [];
  }

  embed({ author, title, url, description, fields = [], image, thumbnail, footer, timestamp, color }: Embed): Block {
    const { viewer } = this;
    const line = (tag: 'small' | 'h5', text: Rich[]): Block[] =>
      text.length ? [{ kind: 'text', text: [element(tag, text)] }] : [];
    const [link, heading] = [linkTo(url), inlineText(viewer, title ?? '')];
    const head = [
      ...line('small', author ? [author.name] : []),
      ...line('h5', link && title ? [{ kind: 'link', link, children: heading }] : heading),
      ...this.text(description),
    ];
    const facts = fields.map(({ name, value, inline = false }) => ({
      name: inlineText(viewer, name),
      value: richText(viewer, value),
      inline,
    }));
    const at = Date.parse(timestamp ?? '');
    const foot: Rich[] = footer ? [footer.text] : [];
    if (!Number.isNaN(at)) foot.push(footer ? ' · ' : '', { kind: 'time', at, style: 'f' });
    const blocks: Block[] = thumbnail ? [{ kind: 'section', blocks: head, aside: this.pictures([thumbnail]) }] : head;
    if (facts.length) blocks.push({ kind: 'facts', facts });
    if (image) blocks.push(this.pictures([image]));
    return { kind: 'card', colour: colourOf(color), blocks: [...blocks, ...line('small', foot)] };
  }

  components(components: Component[]): Block[] {
    return components.flatMap((component) => this.#component(component));
  }

  #component(part: Component): Block | Block[] {
    switch (part.type) {
      case ComponentType.ActionRow: {
        const buttons = part.components.filter((control) => control.type === ComponentType.Button);
        return buttons.length
          ? { kind: 'buttons', buttons: buttons.map(buttonView) }
          : this.components(part.components);
      }
      case ComponentType.Button:
        return { kind: 'buttons', buttons: [buttonView(part)] };
      case ComponentType.TextDisplay:
        return this.text(part.content);
      case ComponentType.Section:
        return this.components([part.accessory]).map((aside) => ({
          kind: 'section',
          blocks: this.components(part.components),
          aside,
        }));
      case ComponentType.Thumbnail:
        return this.pictures([{ ...part, ...part.media }]);
      case ComponentType.MediaGallery:
        return this.pictures(part.items.map((item) => ({ ...item, ...item.media })));
      case ComponentType.File:
        return this.file(part.file.url);
      case ComponentType.Separator:
        return part.divider === false ? [] : { kind: 'divider' };
      case ComponentType.Container:
        return { kind: 'card', colour: colourOf(part.accent_color), blocks: this.components(part.components) };
      default:
        return this.#menu(part);
    }
  }

  #menu(select: Select): Block {
    const {
      customId: id,
      label: placeholder,
      options,
      min,
      max,
    } = seeMenu(this.viewer.world, this.viewer.channel, select);
    const shown = inSight(this.viewer, options).map((option) => ({ ...option, label: labelOf(option) }));
    return { kind: 'menu', id, placeholder, options: shown, min, max, disabled: select.disabled ?? false };
  }

  #fileAt(url: string): SeenFile | undefined {
    return this.files.find(({ id }) => url.includes(`/attachments/${id}/`));
  }
}

function buttonView(button: Button): ButtonView {
  const { custom_id: id = '', style, disabled = false, url } = button;
  return { id, label: labelOf(button), style: String(ButtonStyle[style]).toLowerCase(), disabled, link: linkTo(url) };
}

function labelOf({ label, emoji }: Pick<Button, 'label' | 'emoji'>): string {
  return [emoji?.name, label].filter(Boolean).join(' ');
}

function colourOf(rgb: number | undefined): string | undefined {
  return rgb === undefined ? undefined : `#${rgb.toString(16).padStart(6, '0')}`;
}
