# shellcheck shell=bash
# Sourced by the scripts that install system packages.

has() { command -v "$1" >/dev/null; }

# Runs a command as root, through sudo only if this is not root already.
as_root() {
    if [ "$(id -u)" = 0 ]; then
        "$@"
    elif has sudo; then
        sudo "$@"
    else
        echo "This needs root, and there is no sudo. Have an administrator run: $*" >&2
        return 2
    fi
}

# apt_install PACKAGE...: says what it installs, and keeps stdout clean.
apt_install() {
    echo "Installing with apt: $*" >&2
    local install=(env DEBIAN_FRONTEND=noninteractive apt-get install --quiet --yes
        --no-install-recommends -o DPkg::Lock::Timeout=300 -o Dpkg::Use-Pty=0 "$@")
    if [ "$(id -u)" = 0 ] || has sudo; then
        # One dead third-party source fails the update, though the lists that matter arrive.
        as_root apt-get update -qq -o Acquire::Retries=0 >&2 || true
    fi
    as_root "${install[@]}" >&2
}
