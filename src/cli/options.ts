import { parseArgs } from 'node:util';
import { resolveRules, type RulesInput } from '../index.js';
import type { MoveStyle } from '../notation/index.js';
import { readRulesText } from '../notation/tags/rules-text.js';
import { readEncoding } from '../notation/text/decode.js';
import { FORMAT_NAMES } from './formats.js';

/** A mistake in the command line. The exit status is 2. */
export class UsageError extends Error {}

interface Flag<Value> {
  /** What the help calls its value. A switch has none. */
  readonly value?: string;
  readonly help: string;
  /** It gets each value that was given, and throws if one is wrong. */
  readonly read: (texts: string[]) => Value;
}

function flag<Value>(value: string, help: string, read: (text: string) => Value): Flag<Value> {
  return { value, help, read: (texts) => read(texts[texts.length - 1]) };
}

function toggle(help: string): Flag<boolean> {
  return { help, read: () => true };
}

function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    const range = most === Number.MAX_SAFE_INTEGER ? `of at least ${least}` : `from ${least} to ${most}`;
    throw new Error(`"${text}" is not a whole number ${range}`);
  };
}

function oneOf<Word extends string>(words: readonly Word[]): (text: string) => Word {
  return (text) => {
    const word = words.find((known) => known === text.toLowerCase());
    if (word === undefined) throw new Error(`"${text}" is not one of ${words.join(', ')}`);
    return word;
  };
}

/** Checked, but as they were given: a variant's name states no size. */
export function readRules(text: string): RulesInput {
  const rules = readRulesText(text);
  resolveRules(rules);
  return rules;
}

const STYLES: readonly MoveStyle[] = ['points', 'relative', 'renju', 'columns', 'offsets'];
/** The longest delay that a timer can hold is a little more. */
const MOST_MS = 2_000_000_000;

/** A flag means the same in every command that has it. */
export const FLAGS = {
  rules: flag('RULES', 'A variant (keryo), options (size=13) or JSON', readRules),
  style: flag('STYLE', STYLES.join(', '), oneOf(STYLES)),
  'one-game-per-line': toggle('Read each line of a move list as a game'),
  'no-one-game-per-line': toggle('Read a line end in a move list as a space'),
  encoding: flag('NAME', 'The encoding of the file, such as shift_jis', readEncoding),
  'max-bytes': flag('N', 'Read a file that is larger than 64 MiB', wholeNumber(1)),
  'max-actions': flag('N', 'Read a file with over 5 million moves', wholeNumber(1)),
  game: flag('N', 'Use only game N of the input, counted from 1', wholeNumber(1)),
  at: flag('N', 'Use the position after N moves, not the last one', wholeNumber(0)),
  to: flag('FORMAT', FORMAT_NAMES.join(', '), oneOf(FORMAT_NAMES)),
  out: flag('FILE', 'Write to this file', String),
  svg: toggle('Draw the board as SVG'),
  numbers: toggle('Put move numbers on the stones of the SVG'),
  json: toggle('Print one line of JSON for each result'),
  'time-ms': flag('N', 'Milliseconds for each position', wholeNumber(1, MOST_MS)),
  'max-nodes': flag('N', 'Positions to search: the same answer on any machine', wholeNumber(1)),
  'max-moves': flag('N', "The longest win to look for, in the winner's moves", wholeNumber(1, 100)),
  lines: flag('N', 'How many of the best moves to print', wholeNumber(1)),
  level: flag('N', "The computer's strength, from 1 to 8", wholeNumber(1, 8)),
  seed: flag('N', 'Another seed gives other games', wholeNumber(0)),
  seats: flag('LIST', 'Who is human: 0 (who starts), 1, 0,1 or none', (text) =>
    text === 'none' ? [] : text.split(/[\s,]+/).map(wholeNumber(0)),
  ),
  engine: { value: 'CMD', help: 'A command that starts a brain. Give two', read: (texts: string[]) => texts },
  games: flag('N', 'How many games to play', wholeNumber(1)),
  openings: flag('FILE', 'Openings to play, one on each line', String),
};

export type FlagName = keyof typeof FLAGS;
export type Options = { readonly [Name in FlagName]?: ReturnType<(typeof FLAGS)[Name]['read']> };

export function readArguments(
  args: string[],
  names: readonly FlagName[],
): { inputs: string[]; options: Options } {
  const kinds = names.map(
    (name) => [name, { type: FLAGS[name].value ? 'string' : 'boolean', multiple: true }] as const,
  );
  const config = { args, options: Object.fromEntries(kinds), allowPositionals: true };
  for (const token of parseArgs({ ...config, strict: false, tokens: true }).tokens) {
    if (token.kind === 'option' && !names.some((name) => name === token.name))
      throw new UsageError(
        `there is no option ${token.rawName}.${suggestion(
          token.rawName,
          names.map((name) => `--${name}`),
        )}`,
      );
  }
  const { positionals, values } = asUsage('', () => parseArgs(config));
  const entries = Object.entries(values).map(([name, texts]) => [
    name,
    asUsage(`--${name}: `, () => FLAGS[name as FlagName].read(texts as string[])),
  ]);
  const options = Object.fromEntries(entries) as Options;
  if (options['one-game-per-line'] && options['no-one-game-per-line'])
    throw new UsageError('give --one-game-per-line or --no-one-game-per-line, not both');
  return { inputs: positionals, options };
}

function asUsage<Result>(prefix: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw new UsageError(prefix + (error as Error).message);
  }
}

export function required<Name extends FlagName>(options: Options, name: Name): NonNullable<Options[Name]> {
  const value = options[name];
  if (value === undefined) throw new UsageError(`--${name} is needed: ${FLAGS[name].help}`);
  return value;
}

export function limitsOf(options: Options): { timeMs?: number; maxNodes?: number } {
  return { timeMs: options['time-ms'], maxNodes: options['max-nodes'] };
}

/** A sentence that names the closest known word, if one is close. */
export function suggestion(typed: string, known: readonly string[]): string {
  const [closest] = [...known].sort((a, b) => editsBetween(typed, a) - editsBetween(typed, b));
  return editsBetween(typed, closest) <= 2 ? ` Did you mean ${closest}?` : '';
}

/** Levenshtein's distance. */
function editsBetween(from: string, to: string): number {
  let above = Array.from({ length: to.length + 1 }, (_, column) => column);
  for (const letter of from) {
    const row = [above[0] + 1];
    for (let column = 0; column < to.length; column++)
      row.push(
        Math.min(row[column] + 1, above[column + 1] + 1, above[column] + Number(letter !== to[column])),
      );
    above = row;
  }
  return above[to.length];
}
