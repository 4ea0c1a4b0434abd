<script setup lang="ts">
import { Ban, CircleCheck, Lightbulb, Plus, RotateCw, Trash2, X } from '@lucide/vue';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { describeError } from '@/services/errors';
import ProvenMark from '@/ui/game/ProvenMark.vue';
import { useGameWording } from '@/ui/game/wording';
import CardButton from './CardButton.vue';
import { later } from '@/services/later';
import { useSession } from '../state/session';
import { useListed } from '../state/use-listed';

const { t } = useI18n();
const { describeReason, formatChance } = useGameWording();
const { row, actions, advice, searching, error, retry, needsStart, stuck } = useSession();
const { word, editing, index, draft } = row;

const best = computed(() => advice.value?.suggestions[0]);
const shown = computed(() => advice.value?.suggestions.find((suggestion) => suggestion.word === word.value));
const proven = computed(
  () => !editing.value && shown.value === best.value && shown.value && advice.value?.quality === 'proven',
);
const listed = useListed(() => (shown.value || editing.value ? undefined : word.value));

const lines = computed<[string, string]>(() => {
  if (error.value) return [t('solver.card.failed'), describeError(error.value)];
  if (editing.value)
    return [t('solver.card.editing', { row: index.value + 1 }), t('solver.card.editingText')];
  if (needsStart.value) return [t('solver.card.start'), t('solver.card.startText')];
  if (shown.value) {
    const { outlook } = shown.value;
    const chance = outlook && t('game.suggestions.win', { chance: formatChance(outlook.winChance) });
    return [
      searching.value || !chance ? t('game.suggestions.thinking') : chance,
      describeReason(shown.value),
    ];
  }
  if (word.value && !listed.value) return [t('solver.card.unlisted'), t('solver.card.unlistedText')];
  if (stuck.value) return [t('solver.card.stuck'), t('solver.card.stuckText')];
  if (draft.value.tiles.length === 0) return [t('game.suggestions.thinking'), t('solver.card.thinkingText')];
  return [
    t('solver.card.own'),
    best.value ? t('solver.card.ownText', { word: best.value.word.toUpperCase() }) : '',
  ];
});
</script>

<template>
  <section
    class="advice"
    :class="{ asking: needsStart || editing }"
    :aria-label="t('solver.card.label')"
    :aria-busy="searching"
  >
    <div class="text">
      <p class="headline">
        <span>{{ lines[0] }}</span>
        <ProvenMark v-if="proven" />
      </p>
      <p class="detail">{{ lines[1] }}</p>
    </div>
    <CardButton v-if="error" :icon="RotateCw" :label="t('common.retry')" @click="retry" />
    <template v-else-if="editing">
      <CardButton :icon="Trash2" :label="t('solver.card.removeRow')" @click="actions.removeRow" />
      <CardButton :icon="X" :label="t('common.cancel')" @click="row.stopEditing" />
    </template>
    <!-- They stay while the next suggestion is on its way, so that the card does not flicker. -->
    <template v-else-if="word || (searching && !stuck && draft.tiles.length === 0)">
      <CardButton
        v-if="listed || !word"
        :icon="Ban"
        :label="t('solver.card.refused')"
        :title="t('solver.card.refusedText')"
        :disabled="!word"
        @click="actions.refuse"
      />
      <CardButton v-else :icon="Plus" :label="t('solver.card.add')" @click="actions.addWord(word)" />
      <CardButton
        :icon="CircleCheck"
        :label="t('solver.card.won')"
        :title="t('solver.card.wonText')"
        :disabled="!word"
        @click="later(actions.win)"
      />
    </template>
    <CardButton
      v-else-if="best && draft.tiles.length > 0"
      :icon="Lightbulb"
      :label="t('solver.card.useTip')"
      @click="row.setTiles([])"
    />
  </section>
</template>

<style scoped>
.advice {
  display: flex;
  align-items: center;
  min-height: var(--advice-height, 3.625rem);
  padding: 1px 6px 1px var(--space-3);
  border: 1px solid var(--border);
  border-radius: var(--radius-md);
  background: var(--surface);
}

.asking {
  border-color: var(--accent);
  background: var(--accent-soft);
}

.text {
  position: relative;
  flex: 1;
  min-width: 0;
}

p {
  margin: 0;
}

.headline {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 var(--space-2);
  font-size: clamp(var(--text-sm), 4.2vw, var(--text-md));
  font-weight: 800;
  line-height: 1.25;
}

/* Only the badge of the proven mark fits beside the chance here. */
@media (max-width: 22rem) {
  .proven :deep(span) {
    position: absolute;
    clip-path: inset(50%);
  }
}

.detail {
  color: var(--text-muted);
  font-size: clamp(var(--text-xs), 3.4vw, var(--text-sm));
  line-height: 1.2;
}
</style>
