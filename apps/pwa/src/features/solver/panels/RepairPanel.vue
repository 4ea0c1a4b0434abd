<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import AppButton from '@/ui/controls/AppButton.vue';
import { useSession } from '../state/session';
import { changeBoard, game, status } from '../state/stored-board';
import AddWordForm from './AddWordForm.vue';
import RepairList from './RepairList.vue';

const { t } = useI18n();
const { actions, candidates, counting, solver, look } = useSession();

function forgetBonusLetters(): void {
  changeBoard((old) => ({ ...old, game: { ...old.game, known: [] } }));
}
</script>

<template>
  <RepairList
    :game="game"
    :repairs="(!counting && candidates?.repairs) || []"
    :solver="solver"
    :look="look"
    @repair="actions.repair"
  >
    <AppButton v-if="game.known?.length" variant="secondary" @click="forgetBonusLetters">
      {{ t('solver.repairs.forgetBonus') }}
    </AppButton>
    <AddWordForm
      v-if="status === 'playing'"
      class="add"
      :game="game"
      :label="t('solver.repairs.word')"
      :action="t('solver.card.add')"
      @word="actions.addWord"
    />
  </RepairList>
</template>

<style scoped>
.add {
  position: sticky;
  bottom: 0;
  padding-block: var(--space-1) 3px;
  background: var(--bg);
}
</style>
