# cp .env.example .env && docker compose up -d
name: playuniare

x-service: &service
  restart: unless-stopped
  security_opt: ['no-new-privileges:true']
  logging:
    driver: json-file
    options: { max-size: 10m, max-file: '3' }

# Another application's folder: only ever read, and never created.
x-card-assets: &card-assets
  type: bind
  source: ${PLAYUNIARE_CARD_ASSETS_DIR:-./nginx/no-cards}
  target: /card-assets
  read_only: true
  bind: { create_host_path: false }

services:
  web:
    <<: *service
    image: playuniare-web
    pull_policy: never
    build: { context: ., target: web }
    ports:
      - ${PLAYUNIARE_PRODUCTION_HTTP_PORT:?Copy .env.example to .env first}:80
    volumes:
      - *card-assets
    depends_on:
      server: { condition: service_healthy }

  server:
    <<: *service
    image: playuniare-server
    pull_policy: never
    build: { context: ., target: server }
    init: true
    cap_drop: [ALL]
    environment:
      PLAYUNIARE_PUBLIC_URL: ${PLAYUNIARE_PUBLIC_URL:-}
      PLAYUNIARE_DATABASE_URL: ${PLAYUNIARE_DATABASE_URL:-}
      PLAYUNIARE_CARD_ASSETS_DIR: ${PLAYUNIARE_CARD_ASSETS_DIR:+/card-assets}
      PLAYUNIARE_CARD_IMAGE_ORIGIN: ${PLAYUNIARE_CARD_IMAGE_ORIGIN:-}
      PLAYUNIARE_CARD_CATALOG: ${PLAYUNIARE_CARD_CATALOG:+/card-catalog}
      PLAYUNIARE_RATE_LIMITS: ${PLAYUNIARE_RATE_LIMITS:-}
      PLAYUNIARE_PROXY_COUNT: ${PLAYUNIARE_PROXY_COUNT:-1}
      PLAYUNIARE_BACKUP_COUNT: ${PLAYUNIARE_BACKUP_COUNT:-}
      PLAYUNIARE_RETENTION_DAYS: ${PLAYUNIARE_RETENTION_DAYS:-}
      PLAYUNIARE_LOG_LEVEL: ${PLAYUNIARE_LOG_LEVEL:-}
    volumes:
      - data:/data
      - *card-assets
      - type: bind
        source: ${PLAYUNIARE_CARD_CATALOG:-./nginx/no-cards}
        target: /card-catalog
        read_only: true
        bind: { create_host_path: false }

volumes:
  data:
