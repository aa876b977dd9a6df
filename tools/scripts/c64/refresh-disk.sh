#!/bin/sh
# refresh-disk.sh DISK.d64
# Renews all that an earlier build put on a player's disk and the player has not changed. Every other
# file is read back and compared before the disk is replaced. If the programs do not fit, or a file of
# the player's has the name of one, it says so, changes nothing, and exits with status 3.
set -eu
export LC_ALL=C
disk=$1
files=build/disk/files
shipped=${disk%.d64}.shipped
draft=${disk%.d64}.new.d64
blocks_for_saves=10
work=$(mktemp -d)
trap 'rm -rf "$work" "$draft"' EXIT

# How every Corridor program begins: the line 1986 SYS2061.
our_start=' 01 08 0b 08 c2 07 9e 32 30 36 31'

# Prints CHECKSUM SIZE NAME for each file of this build.
shipped_files() {
    while IFS='|' read -r _ name path; do
        echo "$(cksum < "$path") $name"
    done < $files
}

# Prints TYPE|CHECKSUM SIZE NAME for each file of a disk. One that cannot be read has no numbers,
# and one that begins as our programs do ends in "|ours".
inventory() {
    c1541 "$1" -list 2> /dev/null |
        sed -n 's/^[0-9]*  *"\(.*\)"  *\(\*\{0,1\}\(prg\|seq\|usr\|rel\)\).*/\2|\1/p' |
        while IFS='|' read -r type name; do
            rm -f "$work/file"
            c1541 "$1" -read "$name,$(echo "$type" | cut -c1)" "$work/file" > /dev/null 2>&1 < /dev/null || :
            mark=
            [ "$(od -An -tx1 -N 11 "$work/file" 2> /dev/null)" != "$our_start" ] || mark='|ours'
            printf '%s|%s %s%s\n' "$type" "$(cksum 2> /dev/null < "$work/file" || echo - -)" "$name" "$mark"
        done | sort
}

# Sorts the disk's files into $work/ours and theirs, and this build's into $work/wanted.
# A book and its chapters go together, and are the player's if any of them is.
sort_files() {
    { shipped_files && cat disk/released "$shipped" 2> /dev/null || :; } > "$work/known"
    inventory "$disk" > "$work/before"
    touch "$work/ours" "$work/theirs"
    (cd "$work" && awk -F'|' '
        function name_in(line) { sub(/^[^ ]* [^ ]* /, "", line); return line }
        function family(name) { sub(/\.[0-9]+$/, "", name); return name }
        part == "known" { known[$0] }
        part == "programs" && $1 !~ /built-in|text/ { programs[$2] }
        part == "edits" && $1 != "prg" && !($2 in known) { edited[family(name_in($2))] }
        part == "sort" {
            name = family(name_in($2))
            is_ours = $1 == "seq" && !(name in edited)
            if ($1 == "prg") is_ours = $2 in known || ($3 ? name in programs : name_in($2) ~ /^corridor\.[0-9]$/)
            if (!is_ours && name_in($2) in programs) print "Your file \"" name_in($2) "\" has the name of one of ours."
            if (is_ours) print $1 "|" name_in($2) > "ours"; else print > "theirs"
        }
        part == "wanted" && ($1 !~ /built-in|text/ || !(family($2) in edited)) { print > "wanted" }
    ' part=known known part=programs "$OLDPWD/$files" part=edits before part=sort before \
        part=wanted "$OLDPWD/$files")
}

# Starts the draft as the disk less the files that are named on standard input.
draft_without() {
    cp "$disk" "$draft"
    while IFS='|' read -r _ name; do
        c1541 "$draft" -delete "$name" > /dev/null 2>&1 < /dev/null || return
    done
}

keeps_their_files() {
    inventory "$draft" > "$work/after"
    [ -s "$work/before" ] && [ -z "$(comm -23 "$work/theirs" "$work/after")" ]
}

if [ ! -e "$disk" ]; then
    cp build/corridor.d64 "$draft"
else
    sort_files
    if ! { draft_without < "$work/ours" &&
        tools/scripts/c64/make-disk.sh "$draft" $blocks_for_saves < "$work/wanted" > /dev/null 2>&1 &&
        keeps_their_files; }; then
        exit 3
    fi
fi
{ shipped_files && cat "$shipped" 2> /dev/null || :; } | sort -u > "$work/shipped"
cp "$work/shipped" "$shipped"
mv "$draft" "$disk"
