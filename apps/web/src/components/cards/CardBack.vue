<script setup lang="ts">
import { backPicture } from '@/components/decks/face/face-pictures'

const picture = backPicture()
</script>

<template>
  <div class="card-shape" :class="picture.background" aria-hidden="true" />
</template>
