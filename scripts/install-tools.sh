#!/usr/bin/env bash
# Installs whatever the checks and tests need and this machine lacks. The WebAssembly toolchain is
# left to the site's build. Expects .tools/node/bin on PATH.
set -euo pipefail
cd "$(dirname "$0")/.."

has() { command -v "$1" >/dev/null; }

as_root() { if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi; }

install_node() {
  if has npm && node -e 'process.exit(parseInt(process.versions.node) >= 20 ? 0 : 1)'; then return; fi
  if ! has micromamba; then
    echo "error: the tests need Node.js 20 or newer, or micromamba to install it" >&2
    exit 1
  fi
  micromamba create --yes --quiet --prefix "$PWD/.tools/node" -c conda-forge 'nodejs>=20'
}

install_packages() {
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund
}

install_chromium() {
  if [ -n "${CHROMIUM:-}" ] || has chromium || has chromium-browser || has google-chrome; then return; fi
  if grep -qsx 'ID=debian' /etc/os-release; then
    as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive \
      apt-get install -qq --no-install-recommends chromium fonts-liberation
  else
    npx playwright install --with-deps chromium
  fi
}

install_rust_components() {
  cargo fmt --version >/dev/null 2>&1 || rustup component add rustfmt
  cargo clippy --version >/dev/null 2>&1 || rustup component add clippy
}

install_node
install_packages
install_chromium
install_rust_components
