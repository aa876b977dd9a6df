#!/bin/sh
# make-page.sh OUTPUT < FILES
# Puts the style, the scripts, each program's WebAssembly, the disk's text files and the two images
# into one page. FILES is what list-files.sh prints.
set -eu
output=$1
page=platform/web/page
most_bytes=750000

# pack KIND < LINES, each NAME|PATH. page/lzma.js needs these settings.
pack() {
    files=$(cat)
    printf '<script type="application/x-lzma" id="%s-files" data-files="' "$1"
    echo "$files" | while IFS='|' read -r name path; do printf '%s=%d|' "$name" "$(wc -c < "$path")"; done
    printf '">'
    echo "$files" | while IFS='|' read -r _ path; do cat "$path"; done |
        xz --format=lzma --lzma1=preset=6e,lc=3,lp=0,pb=0 | base64 | tr -d '\n'
    echo '</script>'
}

payload() {
    tools/scripts/c64/manifest.sh | awk -F'|' '$1 == "program" { print $2 "|build/wasm/" $5 ".wasm" }' | pack program
    awk -F'|' '$1 == "built-in" || $1 == "text" { print $2 "|" $3 }' | pack text
    printf '%s\n' 'd64|build/corridor.d64' 'crt|build/corridor.crt' | pack image
}

# A script uses those before it.
scripts() {
    for name in lzma page font storage disk speaker input gamepad program scene layout display touch \
        double-tap menu sheets labels entry controls library links session friend backup opening \
        page-menus game-menu back main; do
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
