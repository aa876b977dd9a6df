#!/bin/sh
# refresh-disk.sh DISK.d64
# Renews all that an earlier build put on a player's disk and the player has not changed. Every other
# file is read back and compared before the disk is replaced. If the programs do not fit, it only
# takes off the old puzzle books, so that the cartridge's are used, and exits with status 3.
set -eu
export LC_ALL=C
disk=$1
files=build/disk/files
shipped=${disk%.d64}.shipped
draft=${disk%.d64}.new.d64
blocks_for_saves=10
work=$(mktemp -d)
trap 'rm -rf "$work" "$draft"' EXIT

# Prints CHECKSUM SIZE NAME for each text file of this build.
shipped_texts() {
    grep '^built-in\|^text' $files | while IFS='|' read -r _ name path; do
        echo "$(cksum < "$path") $name"
    done
}

# Prints TYPE|CHECKSUM SIZE NAME for each file of a disk. One that cannot be read has no numbers.
inventory() {
    c1541 "$1" -list 2> /dev/null |
        sed -n 's/^[0-9]*  *"\(.*\)"  *\(\*\{0,1\}\(prg\|seq\|usr\|rel\)\).*/\2|\1/p' |
        while IFS='|' read -r type name; do
            rm -f "$work/file"
            c1541 "$1" -read "$name,$(echo "$type" | cut -c1)" "$work/file" > /dev/null 2>&1 < /dev/null || :
            printf '%s|%s %s\n' "$type" "$(cksum 2> /dev/null < "$work/file" || echo - -)" "$name"
        done | sort
}

# Sorts the disk's files into $work/ours and theirs, and this build's into $work/wanted.
# A book and its chapters go together, and are the player's if any of them is.
sort_files() {
    { shipped_texts && cat disk/released "$shipped" 2> /dev/null || :; } > "$work/known"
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
            is_ours = $1 == "prg" ? name in programs : $1 == "seq" && !(name in edited)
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
        if grep '^seq|\(puzzles\|.*\.book\)\(\.[0-9]*\)\{0,1\}$' "$work/ours" | draft_without &&
            keeps_their_files; then
            mv "$draft" "$disk"
        fi
        exit 3
    fi
fi
{ shipped_texts && cat "$shipped" 2> /dev/null || :; } | sort -u > "$work/shipped"
cp "$work/shipped" "$shipped"
mv "$draft" "$disk"
