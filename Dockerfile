# The server's port inside Docker's network.
ARG SERVER_PORT=31873

# The bundle is the same for every processor, so it is built once, natively.
FROM --platform=${BUILDPLATFORM:-linux} node:24-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npm run build && mkdir /package && npm pack --ignore-scripts --pack-destination /package

# Debian's build, since recent Alpine ones fail on the old kernels of some NASes.
FROM nginx:1.30 AS web
ARG SERVER_PORT
RUN useradd --uid 1000 --user-group --no-create-home cardreader && mkdir /card-assets \
    && rm /etc/nginx/conf.d/default.conf && chown cardreader /etc/nginx/conf.d /var/cache/nginx
COPY nginx/nginx.conf /etc/nginx/nginx.conf
COPY nginx/trust-proxies.sh /docker-entrypoint.d/
COPY nginx/playuniare.conf.template /etc/nginx/templates/
COPY --from=build /source/dist/web /srv/playuniare
# A NAS may hand the build files that only their owner can read.
RUN chmod -R a+rX /srv/playuniare /etc/nginx && chmod 755 /docker-entrypoint.d/trust-proxies.sh
USER cardreader
ENV NGINX_LISTEN=8080 \
    NGINX_WEB_ROOT=/srv/playuniare \
    NGINX_MEMBERS_ONLY=no \
    NGINX_CARD_ASSETS_DIR=/card-assets \
    NGINX_UPSTREAM_SERVERS="server server:${SERVER_PORT} resolve;"
HEALTHCHECK --interval=30s --timeout=5s CMD ["curl", "--fail", "--silent", "--output", "/dev/null", "http://127.0.0.1:8080/"]

FROM node:24-bookworm-slim AS server
ARG SERVER_PORT
COPY --from=build /package /package
# This fetches the SQLite driver and the image library for the target's processor. A new volume takes on the owner of /data.
RUN npm install --global /package/playuniare-*.tgz && npm cache clean --force && install -d -o node -g node /data
# Left alone, Node 24 sets up to 128 MB aside for short-lived objects, and fills it bit by bit. This makes that 32 MB.
ENV NODE_ENV=production \
    NODE_OPTIONS=--max-semi-space-size=16 \
    PLAYUNIARE_PORT=${SERVER_PORT} \
    PLAYUNIARE_DATA_DIR=/data
USER node
WORKDIR /data
HEALTHCHECK --interval=15s --timeout=5s --start-period=2m \
    CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PLAYUNIARE_PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
CMD ["playuniare"]
