# What the scripts in this folder share. Each sources it first.
# shellcheck shell=bash
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
tools=$root/target/ci

fail() {
    echo "$*" >&2
    exit 1
}

# step TITLE COMMAND...: runs the command, and prints how long it took.
step() {
    local title=$1 began=$SECONDS
    shift
    printf '\n== %s\n' "$title"
    "$@"
    printf '== %s: %d s\n' "$title" $((SECONDS - began))
}

# fetch NAME PACKAGE...: installs packages from conda-forge into $tools/NAME, once.
fetch() {
    local folder=$tools/$1
    shift
    [ "$(cat "$folder/fetched" 2>/dev/null)" != "$*" ] || return 0
    rm -rf "$folder"
    micromamba create -q -y -p "$folder" -c conda-forge "$@"
    echo "$*" >"$folder/fetched"
}

other_targets=(aarch64-apple-darwin aarch64-unknown-linux-gnu x86_64-pc-windows-msvc)

# This release has all these standard libraries on conda-forge.
fetch_cross() {
    fetch cross rust=1.94 "${other_targets[@]/#/rust-std-}" rust-std-wasm32-unknown-unknown
}

# cargo_copy ARGUMENT...: Cargo, for a copy of the project. It takes the dependencies that
# `cargo test` has built, and keeps its own programs apart from the checkout's.
cargo_copy() {
    CARGO_BUILD_BUILD_DIR=$root/target CARGO_TARGET_DIR=$tools/copies \
        cargo "$1" --config "$root/.ci/copy-profile.toml" "${@:2}"
}
