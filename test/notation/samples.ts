import { readRecords } from 'pente-rules/notation';
import { errorFrom } from '../support/helpers.js';

/** A made-up game in the shape of a pente.org export. White wins with the top row. */
export const SITE_PGN = [
  '[Game "Speed Pente"]',
  '[Site "Pente.org"]',
  '[Event "Café “Olé” open"]',
  '[Round "-"]',
  '[Rated "Y"]',
  '[Player 1 Name "Zoë"]',
  '[Player 2 Name "a "quoted" \\ [name]"]',
  '[Result "1-0"]',
  '',
  '1. K10 L10 2. G10 M10 3. N10 C3 4. A19 C5 5. B19 C7 6. C19 C9 7. D19 C11 8. Q17',
  'C13 9. E19 1-0',
  '',
].join('\r\n');

export const SITE_SGF = `(;FF[4]CA[ISO-8859-1]GM[152]SZ[19]GN[Final]DBNM[Club]PC[Café]RO[]PW[Zoë]WR[1600]PB[two]RE[W]RU[Rated]
;B[K10]HASH[-4230528974382094949]ROT[0]C[A bracket: \\] and a soft\\
 break]
(;W[L9]TE[1]N[main]
;B[N10]
)(;W[N9]IT[]LB[a][b]
))
`;

export const readOne = (text, options) => readRecords(text, options)[0];

/** The error's code, and its place and cause as `line:column cause`. */
export function refusalOf(text) {
  const { code, line, column, message } = errorFrom(() => readRecords(text));
  return [code, `${line}:${column} ${message.replace(`line ${line}, column ${column}: `, '')}`];
}

/** A tree as text: `K10 (L9 N10 | N9)`. */
export function outline({ children }) {
  const lines = children.map((node) =>
    [Object.values(node.action).slice(1).join(':'), node.comment && `{${node.comment}}`, outline(node)]
      .filter(Boolean)
      .join(' '),
  );
  return lines.length > 1 ? `(${lines.join(' | ')})` : (lines[0] ?? '');
}
