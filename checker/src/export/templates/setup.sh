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
# On Debian, `bytelab setup` installs Swift. On Ubuntu it has to come from swift.org.
if ! grep -qx ID=debian /etc/os-release; then
  export SWIFTLY_HOME_DIR="$HOME/.local/share/swiftly" SWIFTLY_BIN_DIR=/usr/local/bin
  apt-get install --yes gnupg
  curl --fail --location "https://download.swift.org/swiftly/linux/swiftly-$(uname -m).tar.gz" | tar xz -C /tmp
  /tmp/swiftly init --assume-yes --skip-install --no-modify-profile
  : > /tmp/swift-packages.sh
  swiftly install --assume-yes --use --post-install-file /tmp/swift-packages.sh @SWIFT@
  bash /tmp/swift-packages.sh
fi
bytelab setup
bytelab doctor
# An autograder that cannot grade here must fail now, and not on every submission.
export root="${AUTOGRADER_ROOT:-/autograder}"
bytelab course autograde --self-test @EXERCISES@@OPTIONS@
