<script setup lang="ts">
import { boardOf, openBoards } from '@raadgever/engine';
import { boardsGameOf, gameOf } from '@raadgever/engine/play';
import { computed, ref, shallowRef } from 'vue';
import { useI18n } from 'vue-i18n';
import { describeError, showError } from '@/services/errors';
import type { ListEdits } from '@/services/list-edits';
import { useAdvice } from '@/services/solver';
import CluePanel from '@/ui/clues/CluePanel.vue';
import AppButton from '@/ui/controls/AppButton.vue';
import AppNotice from '@/ui/controls/AppNotice.vue';
import AppSheet from '@/ui/controls/AppSheet.vue';
import SegmentedControl from '@/ui/controls/SegmentedControl.vue';
import { lookOf } from '@/ui/game/cells';
import SuggestionList from '@/ui/game/SuggestionList.vue';
import WordColumn from '@/ui/game/WordColumn.vue';
import type { SavedGame } from '../documents';
import { hasBoards, secretsOf } from '../rounds';
import { choiceOf } from '../saved-games';
import { editsThatHold, OWN_SECRET } from '../words';

const { saved } = defineProps<{ saved: SavedGame }>();
const emit = defineEmits<{ pick: [word: string]; close: [] }>();

const { t } = useI18n();
const { round } = saved;
const open = hasBoards(round) ? openBoards(boardsGameOf(round)) : [];
const board = ref(open[0] ?? 0);
const game = computed(() => ({
  ...(hasBoards(round) ? boardOf(boardsGameOf(round), board.value) : gameOf(round)),
  ...OWN_SECRET,
}));
const edits = shallowRef<ListEdits>();
editsThatHold(choiceOf(saved), secretsOf(round)).then((found) => (edits.value = found), showError);
const live = useAdvice(() => edits.value && game.value, { edits, top: 2 });
const { candidates, advice, error, retry } = live;
const showsWords = ref(false);
</script>

<template>
  <AppSheet open :title="t('play.help.title')" @update:open="emit('close')">
    <div class="help stack">
      <p class="muted">
        {{ t('play.help.marked') }} {{ t(showsWords ? 'play.help.tap' : 'play.help.steps') }}
      </p>
      <SegmentedControl
        v-if="open.length > 0"
        v-model="board"
        :label="t('play.boards.helpWith')"
        :options="open.map((value) => ({ value, label: String(value + 1) }))"
      />
      <AppNotice v-if="error" tone="danger" role="alert">
        <p>{{ describeError(error) }}</p>
        <AppButton size="sm" @click="retry">{{ t('common.retry') }}</AppButton>
      </AppNotice>
      <CluePanel
        v-else-if="!showsWords"
        :game="game"
        :live="live"
        :look="lookOf(choiceOf(saved))"
        @pick="emit('pick', $event)"
      />
      <template v-else>
        <SuggestionList
          v-if="advice"
          :suggestions="advice.suggestions"
          :quality="advice.quality"
          :scope="advice"
          @pick="emit('pick', $event)"
        />
        <p v-else role="status">{{ t('play.thinking') }}</p>
        <WordColumn
          v-if="candidates"
          :words="candidates.words"
          :chances="candidates.chances"
          :likely="candidates.likely"
          @pick="emit('pick', $event)"
        />
      </template>
    </div>
    <template #footer>
      <AppButton variant="ghost" size="sm" @click="showsWords = !showsWords">
        {{ t(showsWords ? 'play.help.toClues' : 'play.help.toWords') }}
      </AppButton>
    </template>
  </AppSheet>
</template>

<style scoped>
/* A fixed height, so that nothing moves under a finger while the advice comes in. */
.help {
  --word-column-min-height: 13rem;

  flex: none;
  min-height: min(33rem, 100dvh - 13rem);
}
</style>
