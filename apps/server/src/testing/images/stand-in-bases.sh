#!/bin/bash
# Makes stand-ins for the Dockerfile's two base images, for a machine that cannot pull them: Debian from debootstrap,
# with Node or nginx from conda-forge. Usage: stand-in-bases.sh WORK_FOLDER DOCKERFILE
set -euo pipefail
work=$1
node_image=$(grep -om1 'node:[^ ]*' "$2")
nginx_image=$(grep -om1 'nginx:[^ ]*' "$2")

if [ ! -d "$work/debian" ]; then
  rm -rf "$work/partial"
  debootstrap --variant=minbase bookworm "$work/partial"
  rm -rf "$work"/partial/var/cache/apt/archives/*.deb "$work"/partial/usr/share/{doc,locale,man}
  mv "$work/partial" "$work/debian"
fi

# Starts a container of Debian, with the version of the program that the image's tag names. Sets $container and $root.
begin() {
  local program=$1 version=${2#*:} prefix=$3
  container=$(buildah from scratch)
  root=$(buildah mount "$container")
  cp -a "$work/debian/." "$root"
  rm -rf "$root$prefix"
  micromamba create --yes --quiet --always-copy --override-channels --channel conda-forge \
    --prefix "$root$prefix" --relocate-prefix "$prefix" "$program=${version%%-*}"
  buildah config --env PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin "$container"
}

finish() {
  buildah commit --quiet --rm --format docker "$container" "docker.io/library/$1"
}

exists() {
  buildah inspect --type image "docker.io/library/$1" >/dev/null 2>&1
}

if ! exists "$node_image"; then
  begin nodejs "$node_image" /usr/local
  buildah run "$container" useradd --uid 1000 --user-group --create-home node
  # The build reaches npm as this machine does, trusting what it trusts.
  certificates=/etc/ssl/certs/ca-certificates.crt
  install -D -m 644 "$certificates" "$root$certificates"
  buildah config --env NODE_EXTRA_CA_CERTS="$certificates" --env npm_config_registry="$(npm config get registry)" "$container"
  finish "$node_image"
fi

if ! exists "$nginx_image"; then
  begin nginx "$nginx_image" /opt/nginx
  buildah run "$container" sh -c 'apt-get update && apt-get install --yes --no-install-recommends curl gettext-base'
  mkdir -p "$root"/{etc/nginx/conf.d,var/cache/nginx,docker-entrypoint.d,opt/nginx/var/tmp}
  touch "$root/etc/nginx/conf.d/default.conf"
  cp "$root/opt/nginx/etc/nginx/mime.types" "$root/etc/nginx"
  rm -rf "$root/opt/nginx/var/tmp/nginx"
  ln -s /var/cache/nginx "$root/opt/nginx/var/tmp/nginx"
  install /dev/stdin "$root/usr/sbin/nginx" <<'END'
#!/bin/sh
exec /opt/nginx/sbin/nginx -c /etc/nginx/nginx.conf -e stderr "$@"
END
  # What the real image does at start: it fills the templates in, and runs the scripts that were added to it.
  install /dev/stdin "$root/docker-entrypoint.sh" <<'END'
#!/bin/sh
set -e
for template in /etc/nginx/templates/*.template; do
  envsubst "$(env | sed 's/=.*//; s/^/$/')" <"$template" >"/etc/nginx/conf.d/$(basename "$template" .template)"
done
for script in /docker-entrypoint.d/*.sh; do "$script"; done
exec "$@"
END
  buildah config --entrypoint '["/docker-entrypoint.sh"]' --cmd 'nginx -g "daemon off;"' "$container"
  finish "$nginx_image"
fi
