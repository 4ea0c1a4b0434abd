<script setup lang="ts">
import type { Advice, Quality, Suggestion } from '@raadgever/engine';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import ProvenMark from './ProvenMark.vue';
import SplitPicture from './SplitPicture.vue';
import { isRisky, useGameWording } from './wording';

const {
  suggestions,
  quality = 'heuristic',
  scope = undefined,
  selected = undefined,
} = defineProps<{
  suggestions: readonly Suggestion[];
  /** That of the advice: whether the first suggestion is proven to be the best. */
  quality?: Quality;
  /** The advice's aim and vocabulary, for which a proof holds. */
  scope?: Pick<Advice, 'aim' | 'vocabulary'>;
  selected?: string;
}>();
const emit = defineEmits<{ pick: [word: string] }>();

const { t, n } = useI18n();
const { describeReason, describeRisk, describeScope, formatCount } = useGameWording();
const tallest = computed(() => Math.max(...suggestions.map(({ groups }) => groups[0] ?? 0)));
const widest = computed(() => Math.max(...suggestions.map(({ groups }) => groups.length)));
const hasProof = computed(() => suggestions.some(({ outlook }) => outlook?.quality === 'proven'));
</script>

<template>
  <div>
    <ol class="suggestions" :aria-label="t('game.suggestions.label')">
      <li v-for="({ word, outlook, groups, ...rest }, rank) in suggestions" :key="word">
        <button
          type="button"
          class="suggestion"
          :aria-current="word === selected"
          @click="emit('pick', word)"
        >
          <span class="text">
            <span class="head">
              <span class="word">{{ word }}</span>
              <ProvenMark v-if="rank === 0 && quality === 'proven'" best />
              <ProvenMark v-else-if="outlook?.quality === 'proven'" />
            </span>
            <span class="reason">{{ describeReason(rest) }}</span>
            <span v-if="outlook" class="figures">
              {{
                t('game.suggestions.expected', {
                  guesses: n(outlook.expectedGuesses, 'decimal'),
                })
              }}
              <span v-if="describeRisk(outlook)" :class="{ risky: isRisky(outlook) }"
                >· {{ describeRisk(outlook) }}</span
              >
            </span>
            <span v-else class="figures">{{ t('game.suggestions.thinking') }}</span>
          </span>
          <span class="picture">
            <SplitPicture :groups="groups" :tallest="tallest" :widest="widest" />
            {{ t('game.suggestions.groups', { groups: formatCount(groups.length) }, groups.length) }}
          </span>
        </button>
      </li>
    </ol>
    <p v-if="scope && hasProof" class="scope">
      {{ t('game.suggestions.provenFor', { scope: describeScope(scope) }) }}
    </p>
  </div>
</template>

<style scoped>
.suggestions {
  display: grid;
  gap: var(--space-2);
  margin: 0;
  padding: 0;
  list-style: none;
}

.suggestion {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  width: 100%;
  padding: var(--space-2) var(--space-3);
  border: 1px solid var(--border);
  border-radius: var(--radius-md);
  background: var(--surface);
  color: inherit;
  font: inherit;
  line-height: 1.3;
  text-align: start;
  cursor: pointer;
  touch-action: manipulation;
}

.suggestion[aria-current='true'] {
  border-color: var(--accent);
  box-shadow: inset 0 0 0 1px var(--accent);
}

.text {
  display: grid;
  flex: 1;
}

.head {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 var(--space-2);
}

.word {
  font-weight: 800;
  letter-spacing: 0.08em;
  text-transform: uppercase;
}

.reason {
  font-size: var(--text-sm);
}

.scope {
  padding: var(--space-2) var(--space-1) 0;
}

.risky {
  font-weight: 800;
  color: var(--warning);
}

.scope,
.figures,
.picture {
  color: var(--text-muted);
  font-size: var(--text-xs);
}

.picture {
  display: grid;
  flex: none;
  justify-items: center;
  gap: 2px;
}
</style>
