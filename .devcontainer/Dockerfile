# Debian, because `bytelab setup` takes Swift from the image's Debian mirror.
FROM rust:1-bookworm

RUN apt-get update \
    && apt-get install --yes --no-install-recommends cmake libclang-dev sudo \
    && rm -rf /var/lib/apt/lists/* \
    && rustup component add clippy rustfmt

# sudo is only for the tools that `cargo make test` and `cargo make lint` install.
RUN useradd --create-home --shell /bin/bash student \
    && echo 'student ALL=(root) NOPASSWD: ALL' >/etc/sudoers.d/student \
    && chown -R student /usr/local/rustup /usr/local/cargo
