packages:
  - apps/*
  - packages/*

catalog:
  '@types/node': ^20.19.0
  fast-check: ^4.11.1
  socket.io-client: ^4.8.1
  typescript: ~6.0.0
  vitest: ^4.1.12
  zod: ^4.6.7

allowBuilds:
  esbuild: false
  msgpackr-extract: false
  vue-demi: false
