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

sed -n '/^Segment list/,/^Exports list/p' "$folder/map" | awk -v packed="$(
    wc -c 2>/dev/null < "build/${folder##*/}.prg" || :)" '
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
        else if ($1 ~ /^(OVERLAY|ONCE)/) reach($1 == "ONCE" ? 1 : substr($1, 8, 1), end)
        else if (start < hex("D000")) reach("main", end)
    }
    END {
        printf "\n%-38s %7s %7s %9s\n", "Region", "Used", "Size", "Free"
        area = hex("D000") - ends["main"]
        for (n = 1; n <= 8; n++) if (n in ends) reach("top", ends[n])
        reach("top", ends["main"])
        row("Zero page", ends["ZEROPAGE"], hex("8E"))
        row("Zero page of the drivers", ends["EXTZP"], hex("1E"))
        row("Code, data and the largest overlay", ends["top"] - hex("400"), hex("CC00"))
        for (n = 1; n <= 8; n++) if (n in ends) row("  overlay " n, ends[n] - ends["main"], area)
        row("Variables", ends["high"], hex("1FFA"))
        if (packed) row("Packed file", packed, 32000)
    }'
