#!/bin/sh
# make-page.sh OUTPUT < FILES
# Puts the style, the scripts, each program's WebAssembly, the disk's text files and the two images
# into one page. FILES is what list-files.sh prints.
set -eu
output=$1
page=platform/web/page
most_bytes=750000

# pack KIND NAME PATH
pack() {
    printf '<script type="application/gzip" data-kind="%s" data-name="%s">' "$1" "$2"
    case $2 in
    d64) gzip -9n < "$3" ;; # zopfli, which packs tighter, is slow on its empty sectors
    *) zopfli --i1 -c "$3" ;;
    esac | base64 | tr -d '\n'
    echo '</script>'
}

payload() {
    tools/scripts/c64/manifest.sh | while IFS='|' read -r kind name _ _ game; do
        [ "$kind" != program ] || pack program "$name" "build/wasm/$game.wasm"
    done
    while IFS='|' read -r kind name path; do
        case $kind in built-in | text) pack text "$name" "$path" ;; esac
    done
    pack image d64 build/wasm/thin.d64
    pack image crt build/corridor.crt
}

# A script uses those before it.
scripts() {
    for name in page storage disk speaker input gamepad program display buttons entry links session toolbar images main; do
        echo '<script>'
        cat "$page/$name.js"
        echo '</script>'
    done
}

while IFS= read -r line <&3; do
    case $line in
    '<!-- style -->') echo '<style>' && cat "$page/style.css" && echo '</style>' ;;
    '<!-- payload -->') payload ;;
    '<!-- scripts -->') scripts ;;
    *) printf '%s\n' "$line" ;;
    esac
done 3< "$page/index.html" > "$output"

bytes=$(wc -c < "$output")
if [ "$bytes" -gt "$most_bytes" ]; then
    echo "$output has $bytes bytes, and may have $most_bytes." >&2
    exit 1
fi
echo "$output: $bytes bytes"
