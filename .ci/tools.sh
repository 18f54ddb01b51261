# shellcheck shell=bash
# Installs what the scripts of this folder need, on Debian. They source it from the top of the repository.

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

need_packages() {
    if ! dpkg -s "$@" >/dev/null 2>&1; then
        as_root apt-get update
        as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "$@"
    fi
}

# A machine whose rustup cannot add targets gets a second Rust from conda-forge, by having micromamba.
has_conda() {
    command -v micromamba >/dev/null
}

# Puts that Rust first on the path, and actionlint with it.
use_conda_tools() {
    local version=1.96.0
    local folder=$PWD/target/conda-$version
    [ -d "$folder" ] || CONDA_OVERRIDE_WIN=10 micromamba create -q -y -p "$folder" -c conda-forge --no-deps \
        actionlint {rust,rust-src}=$version \
        rust-std-{x86_64-unknown-linux-gnu,x86_64-pc-windows-msvc,aarch64-apple-darwin}=$version
    export PATH=$folder/bin:$PATH
}
