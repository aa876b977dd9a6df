#!/bin/sh
# size.sh FOLDER [files]
# The bytes that each folder of sources (or each file) takes in a program linked by link.sh, then each
# mode, then where all the memory goes.
set -eu
folder=$1

{
    cat "$folder/mode_table.inc" 2> /dev/null || :
    wc -c "$folder"/mode.* 2> /dev/null | sed -n 's,^ *\([0-9]*\) .*/mode\.,FILE \1 ,p'
    sed '/^Exports list/q' "$folder/map"
} | awk -v by_file="${2:-}" -v mode_room=7500 '
    function hex(text,    value, i) {
        for (i = 1; i <= length(text); i++)
            value = value * 16 + index("0123456789ABCDEF", substr(text, i, 1)) - 1
        return value
    }
    function part_named(module) {
        if (module ~ /none\.lib/) return "cc65'\''s runtime"
        if (module ~ /^shared\.o/) return "folded runs"
        if (module !~ /\+/) return module ~ /_art_/ ? "art" : by_file ? module : "platform/c64"
        gsub(/\+/, "/", module)
        sub(/.*\/src\//, "src/", module)
        sub(by_file ? "\\.o\\):$" : "/[^/]*$", "", module)
        return module
    }
    function row(name, bytes) { printf "%-44s %7d\n", name, bytes; accounted += bytes }
    function fill(name, used, room) { printf "%-44s %7d of %d\n", name, used, room }

    $1 == "WINDOW_END" { window_end = $3 }
    $1 == "FILE" { gsub(/-/, "_", $3); file_size[toupper($3)] = $2 }
    /^[A-Z][a-z]+ list/ { section = $1 }
    section == "Modules" && /:$/ && !/ list/ { part = part_named($1); parts[part] }
    section == "Modules" && $3 ~ /^Size=/ {
        kind = "mode"
        if ($1 ~ /^(BSS|PAGES|ZEROPAGE|EXTZP)$/) kind = "variables"
        else if ($1 ~ /^(CHARSET|SPRITES)$/) kind = "video"
        else if ($1 ~ /^(CODE|RODATA|DATA|TABLES|NETWORK)$/ || !window_end) kind = $1 == "CODE" ? "code" : "data"
        bytes[part, kind] += hex(substr($3, 6))
        bytes["", kind] += hex(substr($3, 6))
    }
    section == "Segment" && $2 ~ /^00[0-9A-F]+$/ {
        start = hex($2)
        size[$1] = hex($4)
        sub(/_DATA$/, "", $1)
        if (start >= hex("E000")) high_end = start + hex($4)
        else if (start < hex("400") || start >= hex("D000")) next
        else if ($1 ~ /^(CODE|RODATA|DATA|TABLES|NETWORK)$/ || !window_end) core_end = start + hex($4)
        else if ($1 != "ONCE") mode_size[$1] += hex($4)
    }
    END {
        format = "%-36s %7s %7s %9s %7s %7s\n"
        printf format, "Part", "Code", "Data", "Variables", "Video", "Modes"
        fflush()
        for (part in parts)
            printf format, part, bytes[part, "code"] + 0, bytes[part, "data"] + 0, bytes[part, "variables"] + 0,
                bytes[part, "video"] + 0, bytes[part, "mode"] + 0 | "sort"
        close("sort")
        printf format, "In all", bytes["", "code"], bytes["", "data"], bytes["", "variables"],
            bytes["", "video"], bytes["", "mode"] + 0

        room = 0
        if (window_end) {
            printf "\n%-36s %7s %7s\n", "Mode", "Bytes", "File"
            fflush()
            for (mode in mode_size) {
                printf "%-36s %7d %7s\n", tolower(mode), mode_size[mode],
                    mode in file_size ? file_size[mode] : "kept" | "sort"
                needed = mode_size[mode] + (mode in file_size ? 0 : mode_size["PLAY"])
                if (needed > room) room = needed
            }
            close("sort")
            if (room < mode_room) room = mode_room
        } else {
            window_end = hex("D000")
        }

        print "\nFrom $0400 to $CFFF"
        row("  Code and data of the core", bytes["", "code"] + bytes["", "data"])
        row("  Gaps before aligned tables", core_end - hex("400") - accounted)
        row("  Kept modes, packed", hex("D000") - window_end)
        row("  Room for a mode, or for play and a kept one", room)
        row("Resident bytes free", hex("CC00") - accounted)
        print ""
        fill("Variables from $E000", high_end - hex("E000"), hex("1FFA"))
        fill("Zero page", size["ZEROPAGE"], hex("8E"))
        fill("Zero page of the drivers", size["EXTZP"], hex("1E"))
    }'
