import { PenteError } from '../../support/errors.js';
import { mustBe } from '../../support/input.js';

// Decoded by hand, because not every JavaScript engine has a TextDecoder that knows these encodings.

/** Windows-1252's characters for the bytes 0x80 to 0x9F. The rest are Latin-1's. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ';
const UTF8_MARK = /^\xEF\xBB\xBF/;
const CHUNK = 8192;

/** The text of a file, with `\n` for every line end and a space for every no-break space. */
export function decode(input: unknown, maxBytes: number): string {
  if (typeof input !== 'string' && !isBytes(input)) {
    throw mustBe('invalid-argument', 'input', 'a string or a Uint8Array', input);
  }
  if (isLargerThan(input, maxBytes)) {
    throw new PenteError('too-large', `the input is over ${maxBytes} bytes: split it, or raise maxBytes`);
  }
  return tidyText(typeof input === 'string' ? input : textOf(input));
}

export function tidyText(text: string): string {
  return text
    .replace(/^\uFEFF/, '')
    .replace(/\r\n?/g, '\n')
    .replace(/[\u00A0\u202F]/g, ' ');
}

/** Not `instanceof`, which refuses an array from an iframe or a test sandbox. */
function isBytes(value: unknown): value is Uint8Array {
  return ArrayBuffer.isView(value) && (value as Uint8Array)[Symbol.toStringTag] === 'Uint8Array';
}

function isLargerThan(input: string | Uint8Array, maxBytes: number): boolean {
  let bytes = input.length;
  if (typeof input !== 'string' || bytes * 3 <= maxBytes) return bytes > maxBytes;
  for (let index = 0; index < input.length && bytes <= maxBytes; index++) {
    const code = input.charCodeAt(index);
    const isHalfOfPair = code >= 0xd800 && code <= 0xdfff;
    if (code >= 0x80) bytes += code < 0x800 || isHalfOfPair ? 1 : 2;
  }
  return bytes > maxBytes;
}

function textOf(bytes: Uint8Array): string {
  const [first, second] = bytes;
  // Without a mark, UTF-16 shows in the zero half of an ASCII character.
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) return fromUtf16(bytes, true);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) return fromUtf16(bytes, false);

  const latin1 = fromCodes(bytes).replace(UTF8_MARK, '');
  try {
    return latin1.replace(/[\x80-\xFF]+/g, (run) => decodeURIComponent(run.replace(/./gs, percentByte)));
  } catch {
    return latin1.replace(/[\x80-\x9F]/g, (byte) => WINDOWS_1252[byte.charCodeAt(0) - 0x80]);
  }
}

function percentByte(byte: string): string {
  return `%${byte.charCodeAt(0).toString(16)}`;
}

function fromUtf16(bytes: Uint8Array, littleEndian: boolean): string {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const codes = new Uint16Array(bytes.length >> 1).map((_, index) => view.getUint16(2 * index, littleEndian));
  return fromCodes(codes) + (bytes.length % 2 === 0 ? '' : '\uFFFD');
}

function fromCodes(codes: Uint8Array | Uint16Array): string {
  const chunks: string[] = [];
  for (let from = 0; from < codes.length; from += CHUNK) {
    chunks.push(Reflect.apply(String.fromCharCode, undefined, codes.subarray(from, from + CHUNK)) as string);
  }
  return chunks.join('');
}
