<script setup lang="ts">
import { ClipboardPaste, Gift, ImageUp } from '@lucide/vue';
import type { Mark } from '@raadgever/engine';
import { defineAsyncComponent, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import AppButton from '@/ui/controls/AppButton.vue';
import IconButton from '@/ui/controls/IconButton.vue';
import ColourSquares from './ColourSquares.vue';
import { later } from '@/services/later';
import { usePictures } from '../picture/use-pictures';
import { useSession } from '../state/session';
import { game } from '../state/stored-board';
import type { DropTarget } from './use-drag';

const BonusSheet = defineAsyncComponent(() => import('./BonusSheet.vue'));
const PasteSheet = defineAsyncComponent(() => import('./PasteSheet.vue'));

const { t } = useI18n();
const { row, actions, needsStart, stuck, look } = useSession();
const pictures = usePictures();
const bonusOpen = ref<boolean>();
const pasteOpen = ref<boolean>();

const takesColour = (index: number): boolean => index === row.index.value || index < game.value.turns.length;

function drop(mark: Mark, target: DropTarget): void {
  if (target.row !== row.index.value) row.edit(target.row);
  actions.paint(target.position, mark);
}

/** Where the clipboard is empty, closed to pages or missing, the player pastes into a field instead. */
async function paste(): Promise<void> {
  const text = await navigator.clipboard?.readText?.().catch(() => '');
  if (text) actions.paste(text);
  else if (!(await pictures.paste())) pasteOpen.value = true;
}
</script>

<template>
  <div class="action-bar">
    <ColourSquares :look="look" :accepts="takesColour" @tap="actions.paintNext" @drop="drop" />
    <IconButton
      class="picture"
      :class="{ crowded: game.rules.firstTileGiven }"
      :icon="ImageUp"
      :label="t('picture.title')"
      @click="pictures.pick"
    />
    <IconButton :icon="ClipboardPaste" :label="t('solver.paste.title')" @click="paste" />
    <IconButton
      v-if="game.rules.firstTileGiven"
      :icon="Gift"
      :label="t('solver.bonus.title')"
      :disabled="needsStart"
      @click="bonusOpen = true"
    />
    <AppButton
      class="submit"
      variant="primary"
      :disabled="needsStart || (stuck && !row.word.value)"
      @click="later(actions.submit)"
    >
      {{ t(row.editing.value ? 'common.save' : 'game.keyboard.enter') }}
    </AppButton>
    <BonusSheet v-if="bonusOpen !== undefined" v-model:open="bonusOpen" />
    <PasteSheet v-if="pasteOpen !== undefined" v-model:open="pasteOpen" />
  </div>
</template>

<style scoped>
.action-bar {
  display: flex;
  align-items: center;
  /* Its icons keep their size under large text, which leaves the room to the one word here. */
  --touch: 44px;
}

/* The menu has it too. */
@media (max-width: 380px) {
  .picture.crowded {
    display: none;
  }
}

.submit {
  flex: 1;
  min-width: 0;
  margin-inline-start: var(--space-1);
  padding-inline: var(--space-2);
  font-size: min(var(--text-lg), 7vw);
}
</style>
