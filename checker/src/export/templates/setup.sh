#!/usr/bin/env bash
# Gradescope runs this once, as root, to make the image that every submission is graded in.
set -euo pipefail
export HOME="${HOME:-/root}" DEBIAN_FRONTEND=noninteractive
export PATH="$PATH:$HOME/.cargo/bin"

apt-get update
apt-get install --yes build-essential ca-certificates cmake curl git libclang-dev pkg-config
if ! command -v cargo > /dev/null; then
  curl --proto '=https' --fail --silent --show-error https://sh.rustup.rs | sh -s -- -y --profile minimal
fi
@INSTALL@
bytelab setup
bytelab doctor
