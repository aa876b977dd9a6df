#!/bin/sh
# size.sh FOLDER [files]
# The bytes that each folder of sources (or each file) takes in a program linked by link.sh,
# then how full each region of memory is.
set -eu
folder=$1

xargs od65 --dump-segsize < "$folder/objects" | awk -v by_file="${2:-}" '
    /^build/ {
        part = $1
        sub(/^build\/6502\/[^\/]*\//, "", part)
        sub(by_file ? "\\.o:$" : "/[^/]*$", "", part)
        parts[part]
        next
    }
    $2 ~ /^[0-9]+$/ {
        if ($1 ~ /^(OVERLAY|ONCE)/) kind = "overlay"
        else if ($1 ~ /^(BSS|PAGES|ZEROPAGE|EXTZP)/) kind = "variables"
        else if ($1 ~ /^CODE/) kind = "code"
        else kind = "data"
        bytes[part, kind] += $2
    }
    END {
        format = "%-38s %7s %7s %9s %8s\n"
        printf format, "Part", "Code", "Data", "Variables", "Overlays"
        fflush()
        for (part in parts)
            printf format, part, bytes[part, "code"] + 0, bytes[part, "data"] + 0,
                bytes[part, "variables"] + 0, bytes[part, "overlay"] + 0 | "sort"
    }'

bytes_in() { wc -c 2> /dev/null < "$1" || :; }
files=$(for number in 1 2 3 4 5 6 7 8; do echo "$(bytes_in "$folder/overlay.$number"),"; done | xargs)

sed -n '/^Segment list/,/^Exports list/p' "$folder/map" |
    awk -v packed="$(bytes_in "build/${folder##*/}.prg")" -v files="$files" \
        -v is_overlaid="$(grep -c "load = OVERLAY" "$folder/program.cfg")" '
    function hex(text,    value, i) {
        for (i = 1; i <= length(text); i++)
            value = value * 16 + index("0123456789ABCDEF", substr(text, i, 1)) - 1
        return value
    }
    function row(name, used, room) { printf "%-38s %7d %7d %9d\n", name, used, room, room - used }
    function reach(name, end) { if (end > ends[name]) ends[name] = end }
    $2 ~ /^00[0-9A-F]+$/ && NF == 5 {
        start = hex($2)
        end = start + hex($4)
        if ($1 ~ /ZP|ZEROPAGE/) reach($1, end - start)
        else if (start >= hex("E000")) reach("high", end - hex("E000"))
        else if ($1 ~ /^OVERLAY/ && is_overlaid) {
            sizes[substr($1, 8, 1)] += hex($4)
            reach($1 ~ /^OVERLAY1/ ? "title" : "top", end)
        } else if (start < hex("D000")) {
            reach("top", end)
            if ($1 != "ONCE") reach("main", end)
        }
    }
    END {
        printf "\n%-38s %7s %7s %9s\n", "Region", "Used", "Size", "Free"
        kept_title = is_overlaid ? hex("D000") - ends["title"] : 0
        if (kept_title) reach("top", ends["main"] + sizes[7] + sizes[1])
        row("Zero page", ends["ZEROPAGE"], hex("8E"))
        row("Zero page of the drivers", ends["EXTZP"], hex("1E"))
        row("Code, data and the largest overlay", ends["top"] + kept_title - hex("400"), hex("CC00"))
        split(files, file_sizes, ",")
        for (n = 1; n <= 8; n++)
            if (size = n == 1 ? kept_title : file_sizes[n] + 0)
                printf "%-38s %7d\n", "  overlay " n ", " size " packed", sizes[n]
        row("Variables", ends["high"], hex("1FFA"))
        if (packed) row("Packed file", packed, hex("C801"))
    }'
