import { changedOptions, DEFAULTS, OPTION_NAMES, type Rules } from '../../rules/options.js';
import type { RulesInput } from '../../rules/resolve.js';
import { VARIANT_NAMES, variants } from '../../rules/variants.js';
import { mustBe } from '../../support/input.js';

// Rules in one tag: a variant's name, or `width=9 height=9 colors=black,white`.

export function rulesText(rules: Rules): string {
  const variant = VARIANT_NAMES.find((name) => countDifferences(rules, variants[name]) === 0);
  return (
    variant ??
    Object.entries(changedOptions(rules))
      .map(([name, value]) => `${name}=${String(value)}`)
      .join(' ')
  );
}

const SHORTHANDS = ['variant', 'size', 'players'] as const;

/** It also takes JSON. The rules are not checked yet. */
export function readRulesText(text: string): RulesInput {
  if (text.trim().startsWith('{')) return readJson(text);
  const words = text.trim().toLowerCase().split(/\s+/);
  return words.length === 1 && !words[0].includes('=')
    ? (words[0] as RulesInput)
    : Object.fromEntries(words.map(readOption));
}

function readJson(text: string): RulesInput {
  try {
    return JSON.parse(text) as RulesInput;
  } catch {
    throw mustBe('invalid-rules', 'rules in braces', 'valid JSON', text);
  }
}

function readOption(word: string): [string, unknown] {
  const [, key, value = ''] = (/^(\w+)=(.*)$/.exec(word) ?? []) as (string | undefined)[];
  if (SHORTHANDS.some((shorthand) => shorthand === key)) return [key as string, readValue(value)];
  const name = OPTION_NAMES.find((option) => option.toLowerCase() === key);
  if (name === undefined)
    throw mustBe('invalid-rules', 'each rule', 'an option and its value, such as width=9', word);
  return [
    name,
    Array.isArray(DEFAULTS[name]) ? value.split(',').filter(Boolean).map(readValue) : readValue(value),
  ];
}

function readValue(text: string): unknown {
  return /^(?:true|false|null|[1-9]\d*|0)$/.test(text) ? JSON.parse(text) : text;
}

export function countDifferences(a: Rules, b: Rules): number {
  return a === b ? 0 : Object.keys(changedOptions(a, b)).length;
}
