<script setup lang="ts">
import OneBoard from './OneBoard.vue';
</script>

<template>
  <OneBoard />
</template>
