#!/bin/sh
# Moves game records and puzzle books between a PC and a C64 disk image, with VICE's c1541.
set -eu

usage() {
    cat << 'END'
Usage: corridor-disk put DISK FILE [NAME]   Put a record on the disk, for the C64's Load.
       corridor-disk get DISK NAME [FILE]   Take a save off it, to FILE or standard output.
       corridor-disk list DISK              Name the saves and other text files on it.

DISK is a .d64 image that no emulator has open. NAME defaults to FILE's own name.
A Quoridor record is checked and turned into modern notation; a save is copied as it is.

Options of put, before DISK:
  --replace     replace a text file of that name
  --as-is       copy any text unchecked, such as a puzzle book
  --from NAME   the record's notation, where it cannot be told
END
}

bad_usage() {
    usage >&2
    exit 2
}

fail() {
    printf 'corridor-disk: %s\n' "$1" >&2
    exit 1
}

# c1541 is given only a copy with a plain name, so a failure leaves the disk as it was.
open_disk() {
    disk=$1
    command -v c1541 > /dev/null || fail "c1541 is missing: it comes with VICE"
    [ -f "$disk" ] || fail "$disk: no such file"
    cat -- "$disk" > "$work/disk"
    c1541 "$work/disk" -list > "$work/list" 2>&1 || :
    grep -q 'blocks free' "$work/list" || fail "$disk is not a disk image"
}

names_of_type() {
    sed -n "s/^[0-9]* *\"\(.*\)\" *$1<* *\$/\1/p" "$work/list"
}

has_name() {
    names_of_type "$1" | grep -Fxq -- "$name"
}

read_back() {
    c1541 "$work/disk" -read "$name,s" "$work/read" > /dev/null 2>&1
}

# The names that the game's own Save accepts.
set_name() {
    name=$(printf %s "$1" | tr 'A-Z_' 'a-z ')
    printf '%s\n' "$name" | LC_ALL=C grep -Eqx '[a-z0-9][a-z0-9 -]{0,11}' ||
        fail "\"$1\" will not do as a name: give up to 12 letters, digits, spaces and hyphens"
}

corridor() {
    beside=$(dirname "$0")/corridor
    if [ -x "$beside" ]; then "$beside" "$@"; else command corridor "$@"; fi
}

# Leaves in $work/text what the C64 will read.
prepare() {
    file=$1
    shift
    [ -f "$file" ] || fail "$file: no such file"
    case $file in -*) file=./$file ;; esac
    game=$(LC_ALL=C sed -n 's/^\[GAME "\(.*\)"\].*/\1/p' "$file" | head -1 | tr 'A-Z ' a-z-)
    if $as_is; then
        cat "$file"
    elif head -1 "$file" | grep -q '^\[FORMAT '; then
        corridor --game "${game:-quoridor}" check "$file" > /dev/null
        cat "$file"
    else
        corridor convert --to modern "$@" "$file"
    fi > "$work/text"
    [ -s "$work/text" ] || fail "$file is empty"
}

put() {
    replace=false as_is=false from=
    while :; do
        case ${1:-} in
        --replace) replace=true ;;
        --as-is) as_is=true ;;
        --from) [ $# -ge 2 ] || bad_usage; from=$2; shift ;;
        --*) bad_usage ;;
        *) break ;;
        esac
        shift
    done
    [ $# -eq 2 ] || [ $# -eq 3 ] || bad_usage
    open_disk "$1"
    stem=${2##*/}
    set_name "${3:-${stem%.*}}"
    prepare "$2" ${from:+--from "$from"}

    ! has_name prg || fail "\"$name\" is the name of a program on $disk"
    if has_name seq; then
        $replace || fail "$disk already has \"$name\": give another name, or --replace"
        c1541 "$work/disk" -delete "$name" > /dev/null 2>&1
    fi
    { c1541 "$work/disk" -write "$work/text" "$name,s" > /dev/null 2>&1 && read_back &&
        cmp -s "$work/text" "$work/read"; } || fail "$disk has no room for \"$name\""
    [ -w "$disk" ] || fail "$disk is write-protected"
    cat "$work/disk" > "$disk"
    echo "Put \"$name\" on $disk."
}

get() {
    [ $# -eq 2 ] || [ $# -eq 3 ] || bad_usage
    open_disk "$1"
    name=$2
    has_name seq || name=$(printf %s "$2" | tr A-Z a-z)
    has_name seq || fail "$disk has no text file \"$2\""
    read_back || fail "\"$name\" on $disk cannot be read"
    if [ "${3:--}" = - ]; then
        cat "$work/read"
    else
        [ ! -e "$3" ] || fail "$3 exists: give another name"
        cat "$work/read" > "$3"
    fi
}

list() {
    [ $# -eq 1 ] || bad_usage
    open_disk "$1"
    names_of_type seq
}

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
case " $* " in *" --help "* | " -h ") usage; exit 0 ;; esac
case ${1:-} in
put | get | list) "$@" ;;
*) bad_usage ;;
esac
