#!/bin/sh
# make-zip.sh OUTPUT.zip FILE...
# Packs the files into a folder "corridor". Dates, modes and order are fixed, so that two builds
# give the same bytes.
set -eu
output=$PWD/$1
shift
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

for file; do
    copy=$stage/corridor/${file#build/}
    mkdir -p "${copy%/*}"
    cp "$file" "$copy"
done
cd "$stage"
export TZ=UTC LC_ALL=C
find corridor -type f -exec chmod 644 {} + -exec touch -t 198601010000 {} +
rm -f "$output"
find corridor -type f | sort | zip -q -X -9 "$output" -@
