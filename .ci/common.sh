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

# must_find_tests COMMAND...: runs tests, unless the command's filters leave none, or one of its
# `--skip`s matches none. Either means that a test was renamed, and the step has lost its point.
must_find_tests() {
    local word previous= unskipped=() skips=() listed
    for word; do
        if [ "$previous" = --skip ]; then
            skips+=("$word")
        elif [ "$word" != --skip ]; then
            unskipped+=("$word")
        fi
        previous=$word
    done
    listed=$("${unskipped[@]}" --list | grep ': test$') || fail "No test matches: $*"
    for word in "${skips[@]}"; do
        grep -qF -- "$word" <<<"$listed" || fail "No test matches --skip $word"
        listed=$(grep -vF -- "$word" <<<"$listed") || fail "Every test is skipped: $*"
    done
    "$@"
}

from_debian() {
    dpkg -s "$@" >/dev/null 2>&1 && return
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

# need TOOL...: installs each, unless it is there.
need() {
    local tool
    for tool; do
        case $tool in
            sandbox) from_debian bubblewrap git jq ;;
            compilers) command -v javac >/dev/null && command -v g++ >/dev/null || from_debian default-jdk-headless g++ ;;
            graphviz) from_debian graphviz ;;
            chromium) from_debian chromium fonts-dejavu-core poppler-utils ;;
            firefox) from_debian firefox-esr fonts-dejavu-core poppler-utils ;;
            python)
                from_debian python3 python3-venv
                [ -x "$tools/python/bin/pip" ] || python3 -m venv "$tools/python"
                "$tools/python/bin/pip" install -q --disable-pip-version-check 'numpy>=2' 'ruff==0.17.8' 'mypy==2.5.0' 'maturin==1.17.3'
                ;;
            node)
                command -v npm >/dev/null || from_debian nodejs npm
                [ crates/replay/node_modules -nt crates/replay/package-lock.json ] ||
                    (cd crates/replay && npm ci --no-audit --no-fund)
                ;;
        esac
    done
}

# fetch NAME PACKAGE...: installs packages from conda-forge into $tools/NAME, once.
fetch() {
    local folder=$tools/$1
    shift
    [ "$(cat "$folder/fetched" 2>/dev/null)" != "$*" ] || return 0
    command -v micromamba >/dev/null || fail "This step needs micromamba, to install: $*"
    rm -rf "$folder"
    micromamba create -q -y -p "$folder" -c conda-forge "$@"
    echo "$*" >"$folder/fetched"
}

# This release has the other systems' standard libraries on conda-forge.
cross_rust=rust=1.94
wasm=wasm32-unknown-unknown

# with_wasm COMMAND...: runs it with a Rust that has the WebAssembly target.
with_wasm() {
    fetch wasm "$cross_rust" "rust-std-$wasm"
    PATH=$tools/wasm/bin:$PATH CARGO_BUILD_BUILD_DIR=$root/target/others/wasm "$@"
}

# cargo_copy ARGUMENT...: Cargo, for a copy of the project. It takes the dependencies that
# `cargo test` has built, and keeps its own programs apart from the checkout's.
cargo_copy() {
    CARGO_BUILD_BUILD_DIR=$root/target CARGO_TARGET_DIR=$tools/copies \
        cargo "$1" --config "$root/.ci/copy-profile.toml" "${@:2}"
}
