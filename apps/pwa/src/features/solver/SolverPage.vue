<script setup lang="ts">
import OneBoard from './OneBoard.vue';
import { providePictures } from './picture/use-pictures';

providePictures();
</script>

<template>
  <OneBoard />
</template>
