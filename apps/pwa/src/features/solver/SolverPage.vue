<script setup lang="ts">
import { defineAsyncComponent } from 'vue';
import { gameChoice } from '@/services/game-choice';
import OneBoard from './OneBoard.vue';
import { providePictures } from './picture/use-pictures';

const SeveralBoards = defineAsyncComponent(() => import('./boards/SeveralBoards.vue'));

providePictures();
</script>

<template>
  <SeveralBoards v-if="gameChoice.boards" />
  <OneBoard v-else />
</template>
