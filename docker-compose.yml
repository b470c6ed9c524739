# cp .env.example .env && docker compose up -d
name: playuniare

x-service: &service
  restart: unless-stopped
  cap_drop: [ALL]
  # Both run as UID 1000. This group lets them read a folder of images that is another user's.
  group_add: ['${PLAYUNIARE_CARD_ASSETS_GID:-1000}']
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
      - ${PLAYUNIARE_PRODUCTION_HTTP_PORT:?Copy .env.example to .env first}:8080
    environment:
      PLAYUNIARE_TRUSTED_PROXIES: ${PLAYUNIARE_TRUSTED_PROXIES:-}
      NGINX_MEMBERS_ONLY: ${PLAYUNIARE_CLUB_PASSWORD:+yes}
    volumes:
      - *card-assets
    # It does not wait for a healthy server: without one it still serves the app, and solo play.
    depends_on: [server]

  server:
    <<: *service
    image: playuniare-server
    pull_policy: never
    build: { context: ., target: server }
    init: true
    environment:
      PLAYUNIARE_PUBLIC_URL: ${PLAYUNIARE_PUBLIC_URL:-}
      PLAYUNIARE_DATABASE_URL: ${PLAYUNIARE_DATABASE_URL:-}
      PLAYUNIARE_CARD_ASSETS_DIR: ${PLAYUNIARE_CARD_ASSETS_DIR:+/card-assets}
      PLAYUNIARE_CARD_IMAGE_ORIGIN: ${PLAYUNIARE_CARD_IMAGE_ORIGIN:-}
      PLAYUNIARE_CARD_CATALOG: ${PLAYUNIARE_CARD_CATALOG:+/card-catalog}
      PLAYUNIARE_CARD_CATALOG_COLUMNS: ${PLAYUNIARE_CARD_CATALOG_COLUMNS:-}
      PLAYUNIARE_CLUB_PASSWORD: ${PLAYUNIARE_CLUB_PASSWORD:-}
      PLAYUNIARE_OWNER_PASSWORD: ${PLAYUNIARE_OWNER_PASSWORD:-}
      PLAYUNIARE_RATE_LIMITS: ${PLAYUNIARE_RATE_LIMITS:-}
      # This port is not published, so private addresses are the other containers. nginx names the one true client.
      PLAYUNIARE_TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
      PLAYUNIARE_METRICS_CLIENTS: ${PLAYUNIARE_METRICS_CLIENTS:-10.0.0.0/8,172.16.0.0/12,192.168.0.0/16}
      # Only so that the server can say what to use instead.
      PLAYUNIARE_PROXY_COUNT: ${PLAYUNIARE_PROXY_COUNT:-}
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
