<script setup lang="ts">
import { backPicture } from './face-pictures'

const picture = backPicture()
</script>

<template>
  <div class="card-shape" :class="picture.background" aria-hidden="true" />
</template>
