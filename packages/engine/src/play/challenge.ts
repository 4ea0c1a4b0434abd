import { quote, RaadgeverError } from '../model/errors.js';
import { hash } from '../model/hash.js';
import { checkRules } from '../model/rules.js';
import { keyOfTile, parseKey, spell, tileAt } from '../model/tiles.js';
import type { Language, Rules } from '../model/types.js';

// A code is base-36 digits, which no chat app takes for punctuation or formatting:
//   version (1) | check (6) | flags (1) | guesses (2) | tiles (4 to 8)
// The check also keys a mask over what follows it. That hides the word from a glance; it is no encryption.
const VERSION = '1';
const BASE = 36;
const CHECK_DIGITS = 6;
const SHAPE = /^[0-9a-z]{14,18}$/;
const FLAGS = { ij: 2, firstTileGiven: 4, hard: 8 } as const;
/** The bits of the flags digit that name the language, and their value for each. */
const LANGUAGE_BITS = 1 | 16;
const LANGUAGES: Readonly<Partial<Record<Language, number>>> = { nl: 0, en: 1 };

export interface Challenge {
  readonly rules: Rules;
  readonly secret: string;
}

function mask(check: string, index: number): number {
  return hash(`${check} ${index}`) % BASE;
}

/** A short code for a link, which holds the rules and the word without spelling it out. */
export function makeChallenge(challenge: Challenge): string {
  const rules = checkRules(challenge?.rules);
  const key = parseKey(challenge.secret, rules);
  const flags =
    LANGUAGES[rules.language]! |
    (rules.ij ? FLAGS.ij : 0) |
    (rules.firstTileGiven ? FLAGS.firstTileGiven : 0) |
    (rules.hard ? FLAGS.hard : 0);
  const tiles = Array.from(key, (_, position) => tileAt(key, position));
  const digits = [flags, Math.floor(rules.maxGuesses / BASE), rules.maxGuesses % BASE, ...tiles];
  const check = (hash(digits.join()) % BASE ** CHECK_DIGITS).toString(BASE).padStart(CHECK_DIGITS, '0');
  const masked = digits.map((digit, index) => ((digit + mask(check, index)) % BASE).toString(BASE));
  return VERSION + check + masked.join('');
}

function decode(code: string): Challenge {
  const check = code.slice(1, 1 + CHECK_DIGITS);
  const [flags = 0, high = 0, low = 0, ...tiles] = Array.from(
    code.slice(1 + CHECK_DIGITS),
    (digit, index) => (parseInt(digit, BASE) + BASE - mask(check, index)) % BASE,
  );
  const language = (Object.keys(LANGUAGES) as Language[]).find(
    (name) => LANGUAGES[name] === (flags & LANGUAGE_BITS),
  );
  const rules: Rules = {
    language: language ?? 'nl',
    length: tiles.length,
    maxGuesses: high * BASE + low,
    ij: Boolean(flags & FLAGS.ij),
    firstTileGiven: Boolean(flags & FLAGS.firstTileGiven),
    hard: Boolean(flags & FLAGS.hard),
  };
  return { rules, secret: spell(tiles.map(keyOfTile).join(''), rules) };
}

/** Reads a code from `makeChallenge`. Throws `bad-link` when it is damaged or of an unknown version. */
export function parseChallenge(text: string): Challenge {
  const code = typeof text === 'string' ? text.trim().toLowerCase() : '';
  if (SHAPE.test(code)) {
    const challenge = decode(code);
    try {
      // Only an intact code is made again from what it holds: this tests version, check and every field.
      if (makeChallenge(challenge) === code) return challenge;
    } catch (error) {
      if (!(error instanceof RaadgeverError)) throw error;
    }
  }
  const message = `The challenge ${quote(text)} is damaged, cut short or made by a newer version.`;
  throw new RaadgeverError('bad-link', message);
}
