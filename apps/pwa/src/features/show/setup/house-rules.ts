import { type HouseRules, makeHouseRules } from '@raadgever/engine/show';
import type { ShowChoices } from '../documents';

type RuleChoices = Pick<ShowChoices, 'rules' | 'restingClocks'>;

export function withRules({ rules, restingClocks }: RuleChoices, changes: Partial<HouseRules>): RuleChoices {
  const standard = makeHouseRules();
  const all = makeHouseRules({ ...rules, ...changes });
  const changed = Object.entries(all).filter(
    ([field, value]) => value !== standard[field as keyof HouseRules],
  );
  return {
    rules: Object.fromEntries(changed),
    restingClocks: all.attemptSeconds === null ? restingClocks : {},
  };
}

/** Off means no time pressure anywhere, so the other two clocks go off with this one and come back as they were. */
export function withClock(choices: RuleChoices, seconds: number | null): RuleChoices {
  const { attemptSeconds, puzzleSeconds, finalSeconds } = makeHouseRules(choices.rules);
  const resting = choices.restingClocks;
  if (seconds === attemptSeconds) return choices;
  if (seconds === null) {
    const restingClocks = { attemptSeconds, puzzleSeconds, finalSeconds };
    return withRules(
      { ...choices, restingClocks },
      { attemptSeconds: null, puzzleSeconds: null, finalSeconds: null },
    );
  }
  return withRules(choices, {
    attemptSeconds: seconds,
    puzzleSeconds: puzzleSeconds ?? resting.puzzleSeconds ?? null,
    finalSeconds: finalSeconds ?? resting.finalSeconds ?? null,
  });
}
