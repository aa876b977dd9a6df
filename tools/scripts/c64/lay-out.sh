#!/bin/sh
# lay-out.sh FOLDER MODEL LINKED...
# Lays programs out alike, so that they pack well against the model. MODEL and LINKED are folders
# that link.sh made. For each it writes FOLDER/NAME, its objects in the order to link them: cc65's
# runtime; then those that the model has too, each padded to its largest build; then the rest.
set -eu
export LC_ALL=C
folder=$1
shift
rm -rf "$folder"
mkdir -p "$folder"

for linked; do cat "$linked/map"; done | sed -n 's/^\(.*none\.lib\)(\(.*\)):$/\1 \2/p' | sort -u |
    while read -r library member; do
        (cd "$folder" && ar65 x "$library" "$member")
        echo "$folder/$member"
    done > "$folder/runtime"

for linked; do
    echo "program ${linked##*/}"
    xargs od65 --dump-segsize < "$linked/objects"
done | awk -v folder="$folder" '
    function link(path) { print path > (folder "/" program) }
    # link.sh keeps the order only of objects that are not under src/.
    function link_source(source,    copy) {
        copy = program "/" source
        gsub(/\//, "+", copy)
        print paths[program, source], folder "/" copy > (folder "/copies")
        link(folder "/" copy)
    }
    function pad(name, text) {
        if (text == "") return
        name = folder "/" program "-" name
        printf "%s", text > (name ".s")
        close(name ".s")
        link(name ".o")
    }
    function gap(segment, bytes) { return bytes ? ".segment \"" segment "\"\n.res " bytes "\n" : "" }
    function widen(source, segment) { return gap(segment, most[source, segment] - size[program, source, segment]) }
    function most_users_first(    users, at) {
        for (users = program_count; users > 1; users--)
            for (at = 1; at <= count[programs[1]]; at++)
                if (user_count[sources[programs[1], at]] == users) slots[++slot_count] = sources[programs[1], at]
    }
    # Returns how many bytes of constants that comes to.
    function place(is_writing,    at, last, source, is_placed, constants) {
        for (at = 1; at <= slot_count; at++) if ((program, slots[at]) in paths) last = at
        for (at = 1; at <= last; at++) {
            is_placed[source = slots[at]]
            constants += most[source, "RODATA"]
            if (!is_writing) continue
            if ((program, source) in paths) link_source(source)
            pad(at, widen(source, "CODE") widen(source, "RODATA") widen(source, "BSS"))
        }
        if (is_writing) pad("end", ".export shared_end\nshared_end:\n")
        for (at = 1; at <= count[program]; at++) {
            if ((source = sources[program, at]) in is_placed) continue
            constants += size[program, source, "RODATA"]
            if (is_writing) link_source(source)
        }
        return constants
    }
    { sub(/:/, "") }
    $1 == "program" { programs[++program_count] = program = $2 }
    /^build/ {
        source = $1
        sub(/^build\/6502\/[^\/]*\//, "", source)
        paths[program, sources[program, ++count[program]] = source] = $1
        user_count[source]++
    }
    $2 ~ /^[0-9]+$/ {
        size[program, source, $1] = $2
        if ($2 > most[source, $1] + 0) most[source, $1] = $2
    }
    END {
        most_users_first()
        for (at = 1; program = programs[at]; at++) if (place(0) > most_constants) most_constants = place(0)
        for (at = 1; program = programs[at]; at++) {
            while ((getline path < (folder "/runtime")) > 0) link(path)
            close(folder "/runtime")
            pad("constants", gap("RODATA", most_constants - place(1))) # the code follows them
        }
    }'
xargs -n 2 cp < "$folder/copies"
for padding in "$folder"/*.s; do ca65 "$padding"; done
