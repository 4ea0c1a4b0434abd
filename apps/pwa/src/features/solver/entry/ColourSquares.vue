<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import { MARK_NAMES } from '@/ui/game/cells';
import GameTile from '@/ui/game/GameTile.vue';
import { useSession } from '../state/session';
import { game } from '../state/stored-board';
import { useDrag } from './use-drag';

const MARKS = ['.', '?', '!'] as const;

const { t } = useI18n();
const { row, actions, look } = useSession();
const { drag, listenersFor } = useDrag({
  accepts: (index) => index === row.index.value || index < game.value.turns.length,
  onTap: actions.paintNext,
  onDrop(mark, target) {
    if (target.row !== row.index.value) row.edit(target.row);
    actions.paint(target.position, mark);
  },
});

function frame({ left, top, width, height }: DOMRect): Record<string, string> {
  return { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` };
}
</script>

<template>
  <div class="squares" role="group" :aria-label="t('solver.colours')">
    <button
      v-for="(mark, index) in MARKS"
      :key="mark"
      type="button"
      class="square"
      :class="{ lifted: drag?.mark === mark }"
      :aria-label="t('solver.colourNext', { mark: t(`game.marks.${MARK_NAMES[mark]}`) })"
      :aria-keyshortcuts="String(index + 1)"
      :title="`${t(`game.marks.${MARK_NAMES[mark]}`)} (${index + 1})`"
      :data-square="mark"
      v-on="listenersFor(mark)"
    >
      <GameTile :mark="mark" :look="look" />
    </button>
    <Teleport v-if="drag" to="body">
      <span v-if="drag.target" class="target" :style="frame(drag.target.box)" />
      <GameTile
        class="dragged"
        :mark="drag.mark"
        :look="look"
        :style="{ translate: `${drag.x}px ${drag.y}px` }"
      />
    </Teleport>
  </div>
</template>

<style scoped>
.squares {
  display: flex;
  flex: none;
}

.square {
  --tile-size: clamp(2.125rem, 10.5vw, 2.625rem);

  padding: 3px;
  border: 0;
  border-radius: var(--radius-sm);
  background: none;
  cursor: grab;
  touch-action: none;
  -webkit-touch-callout: none;
}

.lifted {
  opacity: 0.35;
  cursor: grabbing;
}

.target,
.dragged {
  position: fixed;
  z-index: 50;
  pointer-events: none;
}

.target {
  border-radius: 17%;
  outline: 4px solid var(--focus);
  outline-offset: 1px;
}

/* Larger than a fingertip, so that it shows around one. */
.dragged {
  --tile-size: 3.5rem;

  top: -2.25rem;
  left: -1.75rem;
  opacity: 0.85;
  filter: drop-shadow(0 6px 10px rgb(0 0 0 / 35%));
}
</style>
