<script setup lang="ts">
import { RaadgeverError, splitWord } from '@raadgever/engine';
import { computed, reactive, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { describeError } from '@/services/errors';
import { gameChoice } from '@/services/game-choice';
import AppButton from '@/ui/controls/AppButton.vue';
import AppNotice from '@/ui/controls/AppNotice.vue';
import AppSwitch from '@/ui/controls/AppSwitch.vue';
import { lookOf } from '@/ui/game/cells';
import TileRow from '@/ui/game/TileRow.vue';
import { compare } from './compare';

const EXAMPLES = {
  nl: [
    { guess: 'sfeer', answer: 'moker' },
    { guess: 'kakel', answer: 'taken' },
    { guess: 'stoel', answer: 'toets' },
  ],
  en: [
    { guess: 'sheer', answer: 'poker' },
    { guess: 'added', answer: 'dread' },
    { guess: 'stone', answer: 'notes' },
  ],
} as const;

const { t, locale } = useI18n();
const { length: _length, ...rules } = gameChoice.value.rules;
const examples = EXAMPLES[rules.language === 'nl' ? 'nl' : 'en'];
const words = reactive<{ guess: string; answer: string }>({ ...examples[0] });
const ij = ref(rules.ij);
const spelling = computed(() => ({ ...rules, ij: ij.value }));
const outcome = computed(() =>
  words.guess.trim() && words.answer.trim() ? compare(words.guess, words.answer, spelling.value) : undefined,
);

const verdict = computed(() => {
  if (!outcome.value) return t('exercise.empty');
  const { simple, real, differences } = outcome.value;
  if (simple instanceof RaadgeverError && real instanceof RaadgeverError) return describeError(real);
  if (real instanceof RaadgeverError) {
    if (!ij.value || real.code !== 'wrong-length') return describeError(real);
    const [guess, answer] = [words.guess, words.answer].map((word) => splitWord(word, spelling.value).length);
    return t('exercise.noColours', { guess, answer });
  }
  if (simple instanceof RaadgeverError)
    return t(simple.code === 'wrong-length' && ij.value ? 'exercise.noHint' : 'exercise.plainHint');
  if (differences === null) return t('exercise.ijDiffers');
  if (differences.length === 0) return t('exercise.same');
  const places = differences.map((at) =>
    t('exercise.place', { letter: simple[at]?.toUpperCase(), position: at + 1 }),
  );
  return t('exercise.different', { letters: new Intl.ListFormat(locale.value).format(places) });
});
</script>

<template>
  <div class="page">
    <p class="muted">{{ t('exercise.intro') }}</p>
    <div class="card stack">
      <div class="pair">
        <label v-for="field in ['guess', 'answer'] as const" :key="field">
          {{ t(`exercise.${field}`) }}
          <input
            v-model="words[field]"
            class="field"
            maxlength="16"
            autocapitalize="off"
            autocomplete="off"
            spellcheck="false"
          />
        </label>
      </div>
      <AppSwitch v-model="ij" :label="t('exercise.ij')" />
    </div>
    <AppNotice role="status">{{ verdict }}</AppNotice>
    <div class="pair results">
      <section class="card stack">
        <h2 class="section-title">{{ t('exercise.hint') }}</h2>
        <code v-if="typeof outcome?.simple === 'string'" class="hint">
          <span
            v-for="(letter, at) in outcome.simple"
            :key="at"
            :class="{ differs: outcome.differences?.includes(at) }"
            >{{ letter }}</span
          >
        </code>
        <p class="muted">{{ t('exercise.hintRule') }}</p>
      </section>
      <section class="card stack">
        <h2 class="section-title">{{ t('exercise.colours') }}</h2>
        <div v-if="outcome && 'cells' in outcome.real" class="real">
          <TileRow :cells="outcome.real.cells" :look="lookOf(gameChoice)" />
          <code class="marks"
            ><span v-for="(mark, at) in outcome.real.result" :key="at">{{ mark }}</span></code
          >
        </div>
        <p class="muted">{{ t('exercise.coloursRule') }}</p>
      </section>
    </div>
    <div class="row" role="group" :aria-label="t('exercise.examples')">
      <AppButton
        v-for="example in examples"
        :key="example.guess"
        size="sm"
        @click="Object.assign(words, example)"
      >
        {{ example.guess }} · {{ example.answer }}
      </AppButton>
    </div>
  </div>
</template>

<style scoped>
.pair {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: var(--space-2);
}

label {
  display: grid;
  gap: 0.375rem;
  font-weight: 700;
}

/* Two columns of prose do not fit a small phone, so each result gets the full width. */
@media (max-width: 22.5rem) {
  .results {
    grid-template-columns: minmax(0, 1fr);
  }

  .hint,
  .real {
    width: 12rem;
  }
}

.results .card {
  padding: var(--space-3);
}

code {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  gap: 3px;
  font: inherit;
  font-weight: 800;
  text-align: center;
}

.hint span {
  display: grid;
  place-items: center;
  max-height: 3.5rem;
  aspect-ratio: 1;
  border-radius: 17%;
  background: var(--surface-sunken);
  font-size: clamp(var(--text-md), 5vw, var(--text-2xl));
  line-height: 1;
}

.hint .differs {
  background: var(--accent-soft);
  box-shadow: inset 0 0 0 2px var(--accent);
}

.real {
  align-self: start;
  max-width: 100%;
}
</style>
