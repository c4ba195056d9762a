import { PenteError } from '../../support/errors.js';
import { mustBe, quote } from '../../support/input.js';
import { Scanner } from './scanner.js';
import { tidyText } from './tidy.js';

// Every runtime has it, though the language's own types do not.
declare const TextDecoder: new (
  label: string,
  options?: { fatal: boolean },
) => {
  readonly encoding: string;
  decode(bytes?: Uint8Array, options?: { stream: boolean }): string;
};

const TAG = /\[[\w ]{1,40} "/;
/** The start of a PGN tag, a comment or JSON. Any of them may quote a tree. */
const OTHER_FORMAT = new RegExp(`${TAG.source}|\\{`, 'g');
/** The start of a tree, or what ends its root: a move or a PGN tag. Or else a `CA`, with its label. */
const SIGNS_OF_CHARSET = new RegExp(
  `\\(\\s*(?=;)|;\\s{0,9}[BW]\\[|^${TAG.source}|[;\\]]\\s{0,9}(?:CA|ca|ChArset)\\s{0,9}\\[\\s{0,9}([\\w.:-]{1,40})\\s{0,9}\\]`,
  'gm',
);
/** PenteDB writes this whatever its bytes are, so it counts only for bytes that are not UTF-8. */
const WEAK_CHARSET = /^iso-8859-1$/i;

/** Windows programs name these code pages, which `TextDecoder` knows by other labels. */
const CODE_PAGES = new Map([
  ['874', 'windows-874'],
  ['932', 'shift_jis'],
  ['936', 'gbk'],
  ['949', 'euc-kr'],
  ['950', 'big5'],
  ['54936', 'gb18030'],
  ['65001', 'utf-8'],
]);

export function readEncoding(label: unknown): string | undefined {
  if (label === undefined) return undefined;
  const encoding = typeof label === 'string' ? encodingNamed(label) : undefined;
  if (encoding === undefined)
    throw mustBe(
      'invalid-argument',
      'encoding',
      'a label that TextDecoder knows, such as "shift_jis"',
      label,
    );
  return encoding;
}

/** The text of a file, as it was saved. */
export function decode(input: unknown, maxBytes: number, encoding: string | undefined): string {
  if (typeof input !== 'string' && !isBytes(input))
    throw mustBe('invalid-argument', 'input', 'a string or a Uint8Array', input);
  if (isLargerThan(input, maxBytes)) {
    throw new PenteError('too-large', `the input is over ${maxBytes} bytes: split it, or raise maxBytes`);
  }
  if (isRenLib(input))
    new Scanner('').fail('this is a RenLib library, which cannot be read: export it as SGF');
  if (typeof input === 'string') return input;

  const label = markedEncoding(input) ?? encoding ?? declaredEncoding(input) ?? 'utf-8';
  const text = decodeAs(label, input);
  if (text !== undefined) return text;
  const known = encodingNamed(label);
  const damaged = new Scanner(tidyText(new TextDecoder(known ?? 'utf-8').decode(input)));
  return damaged.fail(
    known
      ? `these bytes are not ${label}: name the file's encoding with the encoding option, or save the file as UTF-8`
      : `this runtime cannot decode ${label}: save the file as UTF-8`,
    Math.max(damaged.text.indexOf('\uFFFD'), 0),
  );
}

/** Its first eight bytes are FF, `RenLib`, FF. Read as text, each FF is some character outside ASCII. */
function isRenLib(input: string | Uint8Array): boolean {
  return /^[^\s -~]RenLib[^\s -~]/.test(
    typeof input === 'string' ? input : String.fromCharCode(...input.subarray(0, 8)),
  );
}

/** `undefined` if the bytes are not in that encoding, or if the runtime lacks it. */
function decodeAs(label: string, bytes: Uint8Array): string | undefined {
  try {
    const decoder = new TextDecoder(label, { fatal: true });
    // Without `stream`, Node 20 gets windows-1252's curly quotes wrong.
    return decoder.decode(bytes, { stream: decoder.encoding === 'windows-1252' });
  } catch {
    return undefined;
  }
}

function encodingNamed(label: string): string | undefined {
  const codePage = label.replace(/^(?:cp|ms|windows)-?/i, '');
  try {
    return new TextDecoder(CODE_PAGES.get(codePage) ?? label).encoding;
  } catch {
    return undefined;
  }
}

function markedEncoding([first, second, third]: Uint8Array): string | undefined {
  if (first === 0xef && second === 0xbb && third === 0xbf) return 'utf-8';
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  return first === 0xfe && second === 0xff ? 'utf-16be' : undefined;
}

/** What the `CA` of an SGF file's roots names. One file has one encoding. */
function declaredEncoding(bytes: Uint8Array): string | undefined {
  // The signs are in ASCII, which UTF-8 keeps whatever the other bytes are.
  const scanner = new Scanner(new TextDecoder('utf-8').decode(bytes));
  if (scanner.find(OTHER_FORMAT) < scanner.find(/\(\s*;/g) || !/[^\s -~]/.test(scanner.text))
    return undefined;
  let declared: string | undefined;
  let weak: string | undefined;
  let isInRoot = false;
  for (const { 0: sign, 1: label, index } of scanner.text.matchAll(SIGNS_OF_CHARSET)) {
    const isCharset = isInRoot && label !== undefined;
    isInRoot = sign.startsWith('(');
    if (!isCharset) continue;
    if (WEAK_CHARSET.test(label)) {
      weak = label;
      continue;
    }
    const encoding =
      encodingNamed(label) ??
      scanner.fail(
        `CA ${quote(label)} is not a known encoding: pass the encoding option, or correct CA`,
        index + 1,
      );
    if ((declared ??= encoding) !== encoding)
      scanner.fail(
        `this tree is in ${encoding} and an earlier one in ${declared}: split the file`,
        index + 1,
      );
  }
  // A `CA` that could be read as ASCII is not itself in UTF-16.
  if (declared !== undefined) return declared.startsWith('utf-') ? 'utf-8' : declared;
  return decodeAs('utf-8', bytes) === undefined ? weak : undefined;
}

/** Not `instanceof`, which refuses an array from an iframe or a test sandbox. */
function isBytes(value: unknown): value is Uint8Array {
  return ArrayBuffer.isView(value) && (value as Uint8Array)[Symbol.toStringTag] === 'Uint8Array';
}

/** A string is measured as UTF-8. */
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
