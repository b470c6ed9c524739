<template>
  <div class="back card-shape" aria-hidden="true" />
</template>

<style scoped>
/* Inlined, so that backs show even if the first table opens while the server restarts. */
.back {
  background-image: url('./card-back.svg?inline');
}
</style>
