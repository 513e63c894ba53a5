#!/bin/sh
# Builds the judge if its source has changed, and runs it. Cargo would build problems/common/
# first, so a mistake there would stop the judge instead of getting the verdict "compile error".
refuse() {
    printf 'error: %s\n' "$1" >&2
    exit 2
}
root=$(CDPATH='' cd -- "$(dirname -- "$0")/../.." && pwd) || exit 2
cache=${CARGO_TARGET_DIR:-$root/target}/judge/script
checksum=$(find "$root/scripts/judge" -type f ! -name README.md -exec cat {} + | cksum)
judge=$cache/${checksum%% *}
if [ ! -x "$judge" ]; then
    command -v rustc >/dev/null || refuse 'expected rustc on the PATH'
    trap 'rm -rf -- "$cache.$$"' EXIT
    trap 'exit 130' HUP INT TERM
    mkdir -p -- "$cache" "$cache.$$" 2>/dev/null ||
        refuse "cannot write in $cache; set CARGO_TARGET_DIR to a folder that you can write"
    echo 'Building the judge. This takes a few seconds, and is done only once.' >&2
    # Optimising would make this four times as long, and a run no shorter.
    rustc --edition 2021 "$root/scripts/judge/main.rs" -o "$cache.$$/judge" || exit 2
    find "$cache/." -type f ! -name "${judge##*/}" -exec rm -f {} +
    mv -f -- "$cache.$$/judge" "$judge" && rm -r -- "$cache.$$" || exit 2
fi
CARGO_MANIFEST_DIR=$root exec "$judge" "$@"
