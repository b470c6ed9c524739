# Two servers on PostgreSQL:
# docker compose -f docker-compose.yml -f docker-compose.postgres.yml up -d

x-node: &node
  environment:
    PLAYUNIARE_DATABASE_URL: postgres://playuniare@postgres/playuniare
    # Apart from the URL, so that it may hold any character.
    PGPASSWORD: ${PLAYUNIARE_POSTGRES_PASSWORD:?Set it in .env}
  depends_on:
    postgres: { condition: service_healthy }

services:
  web:
    environment:
      # Each node needs a name of its own: nginx does not hash among the addresses of one name.
      NGINX_UPSTREAM_SERVERS: >-
        server server:31873 resolve fail_timeout=3s;
        server server-2:31873 resolve fail_timeout=3s;

  server: *node

  server-2:
    <<: *node
    extends: { file: docker-compose.yml, service: server }
    image: playuniare-server-2

  postgres:
    image: postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: playuniare
      POSTGRES_PASSWORD: ${PLAYUNIARE_POSTGRES_PASSWORD:?Set it in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, which the image's first-run set-up does not open.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=playuniare]
      interval: 5s
      retries: 24
    logging:
      driver: json-file
      options: { max-size: 10m, max-file: '3' }

volumes:
  postgres:
