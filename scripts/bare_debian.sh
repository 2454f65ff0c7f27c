#!/usr/bin/env bash
# Prove that `make` prints the whole kit on a minimal Debian 12 with only python3, make and git.
#
#   sudo scripts/bare_debian.sh NEW_FOLDER [MIRROR [PIP_INDEX]]
#
# It needs debootstrap, and tests the commit that is checked out. The mirror is by default this
# machine's, and so are pip's index, proxy and certificates. The folder is left for you to look at
# and delete; nothing is mounted in it.
set -euo pipefail

fail() {
  echo "$1" >&2
  exit 1
}

host_mirror() {
  # shellcheck disable=SC2016  # The $(...) is apt's own.
  apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' 2>/dev/null | sed -n 1p
}

# host_pip_setting NAME: pip's setting on this machine. The environment wins over the files.
host_pip_setting() {
  python3 -m pip config list 2>/dev/null | sed -n "s/^[^.]*\.$1='\(.*\)'$/\1/p" | sed -n 1p
}

[ $# -ge 1 ] || fail "usage: $0 NEW_FOLDER [MIRROR [PIP_INDEX]]"
[ "$(id -u)" = 0 ] || fail "Run this as root: debootstrap and chroot need it."
command -v debootstrap >/dev/null || fail "Type this first: apt-get install debootstrap"
[ ! -e "$1" ] || fail "$1 exists; name a new folder."

project=$(cd "$(dirname "$0")/.." && pwd)
root=$(realpath --canonicalize-missing "$1")
mirror=${2:-$(host_mirror || true)}
pip_index=${3:-$(host_pip_setting index-url || true)}
pip_certificates=$(host_pip_setting cert || true)

# With no mirror at all, debootstrap takes its own default.
debootstrap --variant=minbase --include=python3,make,git bookworm "$root" ${mirror:+"$mirror"}
cp /etc/hosts /etc/resolv.conf "$root/etc/"

environment=(HOME=/root PATH=/usr/sbin:/usr/bin:/sbin:/bin)
for name in http_proxy https_proxy no_proxy; do
  if [ -n "${!name:-}" ]; then
    environment+=("$name=${!name}")
  fi
done
if [ -n "$pip_index" ]; then
  environment+=("PIP_INDEX_URL=$pip_index")
fi
if [ -n "$pip_certificates" ]; then
  cp "$pip_certificates" "$root/etc/host-certificates.pem"
  environment+=(PIP_CERT=/etc/host-certificates.pem)
fi

run_make() {
  env -i "${environment[@]}" chroot "$root" make -C /civilibot "$@"
}

mkdir "$root/civilibot"
git -C "$project" archive HEAD | tar -x -C "$root/civilibot"
committed_pdfs=$(ls "$root/civilibot/output")
rm -r "$root/civilibot/output"

run_make
for name in $committed_pdfs web/index.html charts; do
  [ -s "$root/civilibot/output/$name" ] || fail "FAILED: make did not write output/$name"
done
[ -z "$(run_make --silent system)" ] || fail "FAILED: a second make would install again"
echo "PASSED: make printed the whole kit in $root/civilibot/output"
