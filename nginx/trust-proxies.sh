#!/bin/sh
# The nginx image runs this at start. It turns PLAYUNIARE_TRUSTED_PROXIES into the lines that nginx.conf includes.
set -euf

for address in $(echo "${PLAYUNIARE_TRUSTED_PROXIES:-}" | tr , ' '); do
  echo "set_real_ip_from $address;"
done >"${NGINX_ENVSUBST_OUTPUT_DIR:-/etc/nginx/conf.d}/trusted-proxies.conf"
