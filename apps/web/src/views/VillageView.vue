<script setup lang="ts">
import VillageSquare from '@/games/dungeon/village/VillageSquare.vue'
</script>

<template>
  <VillageSquare />
</template>
