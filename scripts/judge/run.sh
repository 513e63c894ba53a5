#!/bin/sh
# Builds the judge if its source has changed, and runs it. Cargo would build problems/common/
# first, so a mistake there would stop the judge instead of getting the verdict "compile error".
root=$(CDPATH='' cd -- "$(dirname -- "$0")/../.." && pwd) || exit 2
judge=${CARGO_TARGET_DIR:-$root/target}/judge/judge
if [ ! -x "$judge" ] || [ -n "$(find "$root/scripts/judge" -name '*.rs' -newer "$judge")" ]; then
    command -v rustc >/dev/null || { echo 'error: expected rustc on the PATH' >&2; exit 2; }
    mkdir -p "$judge.$$" && rustc -O --edition 2021 "$root/scripts/judge/main.rs" -o "$judge.$$/judge" &&
        mv -f "$judge.$$/judge" "$judge" && rm -r "$judge.$$" || exit 2
fi
CARGO_MANIFEST_DIR=$root exec "$judge" "$@"
