import type { IncomingMessage } from 'node:http';
import { invalid, Violation } from '../limits/errors.ts';
import { MAX_REQUEST_BYTES } from '../limits/message.ts';
import type { Upload } from '../world/files.ts';
import type { ApiRequest } from './route.ts';

export async function readBody(request: IncomingMessage): Promise<Pick<ApiRequest, 'body' | 'uploads'>> {
  const bytes = await readBytes(request);
  const contentType = request.headers['content-type'] ?? '';
  const uploads = new Map<string, Upload>();
  if (!contentType.startsWith('multipart/form-data')) return { body: parseJson(bytes.toString()), uploads };
  const form = await new Response(bytes, { headers: { 'content-type': contentType } }).formData().catch(() => {
    throw invalid('files', 'the multipart body cannot be read');
  });
  for (const [field, file] of form) {
    if (typeof file === 'string') continue;
    const key = /^files\[(\d+)\]$/.exec(field)?.[1] ?? field;
    uploads.set(key, { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
  }
  return { body: parseJson(String(form.get('payload_json') ?? '')), uploads };
}

/** An oversized body is read to its end and dropped, so that the client gets the refusal and not a broken pipe. */
async function readBytes(request: IncomingMessage): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request) {
    size += chunk.length;
    if (size <= MAX_REQUEST_BYTES) chunks.push(chunk);
  }
  if (size > MAX_REQUEST_BYTES) throw new Violation('tooLarge');
  return Buffer.concat(chunks);
}

function parseJson(text: string): unknown {
  try {
    return text ? JSON.parse(text) : undefined;
  } catch {
    throw new Violation('invalidJson');
  }
}
