#!/bin/sh
# Moves game records and puzzle books between a PC and a C64 disk image, with VICE's c1541.
set -eu

# As --game names them. The build fills in the rest.
GAMES=quoridor

# A larger book is split into chapters, so that a 1541 reads only the one that is played.
WHOLE_BOOK_BYTES=1000

# What the contents of a packed book start with.
CONTENTS_LINE_BYTES=15 PAIR_BYTES=256

# The build puts that script itself in place of the next line but one.
split_book() (
    tools/scripts/c64/split-book.sh "$@"
)

usage() {
    cat << 'END'
Usage: corridor-disk put DISK FILE [NAME]   Put a record or a puzzle book on the disk.
       corridor-disk get DISK NAME [FILE]   Take one off it, to FILE or standard output.
       corridor-disk list DISK              Name the saves and other text files on it.

DISK is a .d64 image that no emulator has open.
A Quoridor record is checked and turned into modern notation; a save is copied as it is.
A puzzle book is checked and written in the plain form that the C64 reads.
NAME defaults to FILE's own name, or for a book to the one that the game opens.

Options of put, before DISK:
  --replace     replace a text file of that name
  --as-is       copy any text unchecked
  --from NAME   the record's notation, where it cannot be told
  --game NAME   the game of a book or a save, where it cannot be told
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
    cat -- "$disk" > "$work/disk" 2> /dev/null || fail "$disk cannot be read"
    c1541 "$work/disk" -list > "$work/list" 2>&1 || :
    grep -q 'blocks free' "$work/list" || fail "$disk is not a disk image"
}

names_of_type() {
    sed -n "s/^[0-9]* *\"\(.*\)\" *$1<* *\$/\1/p" "$work/list"
}

has_file() {
    names_of_type "$1" | grep -Fxq -- "$2"
}

# Leaves the file in $work/read.
read_back() {
    c1541 "$work/disk" -read "$1,s" "$work/read" > /dev/null 2>&1
}

chapters_of() {
    names_of_type seq | grep -x -- "$1\.[0-9][0-9]*" || :
}

on_a_c64() {
    printf %s "$1" | tr 'A-Z_' 'a-z '
}

# The names that the game's own Save accepts, and those of books.
set_name() {
    name=$(on_a_c64 "$1")
    printf '%s\n' "$name" | LC_ALL=C grep -Eqx '[a-z0-9]([a-z0-9 -]{0,10}[a-z0-9-])?|[a-z]{1,8}\.book' ||
        fail "\"$1\" will not do as a name: give up to 12 letters, digits, spaces and hyphens"
}

corridor() {
    beside=$(dirname "$0")/corridor
    if [ -x "$beside" ]; then "$beside" "$@"; else command corridor "$@"; fi
}

# find_game COMMAND OBJECTION sets the game, unless --game did: the first whose COMMAND accepts the
# file, or else the first that gets past that objection, so that the error comes from the right one.
find_game() {
    [ -z "$game" ] || return 0
    for other in $GAMES; do
        if corridor --game "$other" "$1" "$file" > /dev/null 2> "$work/error"; then
            game=$other
            return
        fi
        grep -Eq "$2" "$work/error" || game=${game:-$other}
    done
    game=${game:-quoridor}
}

# A record may have a Puzzle tag of its own, but then it has moves too.
is_book() {
    LC_ALL=C grep -aiq '\[ *puzzle[^a-z]' "$work/narrow" &&
        [ -z "$(corridor check "$file" 2> /dev/null | head -1)" ]
}

# Leaves in $work/text what the C64 will read, and sets default_name and book.
prepare() {
    file=$1
    [ -f "$file" ] || fail "$file: no such file"
    case $file in -*) file=./$file ;; esac
    [ -r "$file" ] || fail "$file cannot be read"
    # Less what an editor adds to ASCII: a byte-order mark, and the zeros of UTF-16.
    tr -d '\000' < "$file" | LC_ALL=C sed "1s/^[$(printf '\357\273\277\377\376')]*//" > "$work/narrow"
    default_name=${file##*/}
    default_name=${default_name%.*}
    book=false
    if $as_is; then
        cat "$file"
    elif head -1 "$work/narrow" | grep -aiq '^\[format "[0-9][0-9]*"\]'; then
        find_game check 'a save of'
        corridor --game "$game" check "$file" > /dev/null
        cat "$work/narrow"
    elif is_book; then
        find_game plain 'has no command|not a position string'
        book=true default_name=$game.book
        [ "$game" != quoridor ] || default_name=puzzles
        corridor --game "$game" plain "$file"
    elif [ "${game:-quoridor}" != quoridor ]; then
        fail "$file is neither a save nor a book: --as-is copies a plain list of moves"
    else
        corridor convert --to modern ${from:+--from "$from"} "$file"
    fi > "$work/text"
    LC_ALL=C grep -aq '[^[:space:]]' "$work/text" || fail "$file is empty"
}

write_file() {
    { c1541 "$work/disk" -write "$1" "$2,s" > /dev/null 2>&1 && read_back "$2" &&
        cmp -s "$1" "$work/read"; } || fail "$disk has no room for \"$name\""
}

remove_file() {
    c1541 "$work/disk" -delete "$1" > /dev/null 2>&1
}

put() {
    replace=false as_is=false from='' game=''
    while :; do
        case ${1:-} in
        --replace) replace=true ;;
        --as-is) as_is=true ;;
        --from) [ $# -ge 2 ] || bad_usage; from=$2; shift ;;
        --game) [ $# -ge 2 ] || bad_usage; game=$2; shift ;;
        --*) bad_usage ;;
        *) break ;;
        esac
        shift
    done
    [ $# -eq 2 ] || [ $# -eq 3 ] || bad_usage
    open_disk "$1"
    prepare "$2"
    set_name "${3:-$default_name}"

    ! has_file prg "$name" || fail "\"$name\" is the name of a program on $disk"
    if has_file seq "$name" || has_file seq "$name.new"; then
        $replace || fail "$disk already has \"$name\": give another name, or --replace"
        { echo "$name"; echo "$name.new"; ! is_split "$name" || chapters_of "$name"; } > "$work/old"
        while IFS= read -r old; do remove_file "$old" < /dev/null; done < "$work/old"
    fi
    if $book && [ "$(wc -c < "$work/text")" -gt $WHOLE_BOOK_BYTES ]; then
        split_book "$work/text" "$work/part"
        for part in "$work"/part*; do write_file "$part" "$name${part#"$work/part"}"; done
    else
        write_file "$work/text" "$name"
    fi
    # In place, so that a full PC cannot cut the image short.
    { cat "$work/disk" 1<> "$disk"; } 2> /dev/null || fail "$disk is write-protected"
    echo "Put \"$name\" on $disk."
    ! $book || [ "$name" = "$default_name" ] || echo "The game opens only \"$default_name\"."
}

is_split() {
    read_back "$1" && head -1 "$work/read" | grep -aq '^\[Contents '
}

# expand FILE SKIPPED prints a file of the book, by the table of pairs if the book has one.
expand() {
    [ -e "$work/pairs" ] || { cat "$1" && return; }
    { cat "$work/pairs"; tail -c +$(($2 + 1)) "$1"; } | od -An -v -tu1 | LC_ALL=C awk '
        { for (at = 1; at <= NF; at++) {
            text = $at < 128 ? sprintf("%c", $at) : pairs[$at]
            code = 128 + int(count / 2)
            count++
            if ($at >= code) exit 1
            if (code < 256) pairs[code] = pairs[code] text; else printf "%s", text
        } }
        END { if (count < 256) exit 1 }' || fail "\"$name\" on $disk is damaged"
}

# Leaves a split book in $work/read as one file.
join_book() {
    case $(head -1 "$work/read") in
    '[Contents "2"]') tail -c +$((CONTENTS_LINE_BYTES + 1)) "$work/read" | head -c $PAIR_BYTES > "$work/pairs" ;;
    '[Contents "'[3-9]*) fail "\"$name\" on $disk is a book for a later release" ;;
    esac
    expand "$work/read" $((CONTENTS_LINE_BYTES + PAIR_BYTES)) > "$work/contents"
    number=0
    while IFS= read -r line; do
        case $line in
        '[Contents '*) ;;
        '[Count '*)
            number=$((number + 1))
            read_back "$name.$number" < /dev/null || fail "\"$name.$number\" on $disk cannot be read"
            expand "$work/read" 0
            ;;
        *) printf '%s\n' "$line" ;;
        esac
    done < "$work/contents" > "$work/joined"
    mv "$work/joined" "$work/read"
}

# A power cut may have left a save under its draft's name alone.
get() {
    [ $# -eq 2 ] || [ $# -eq 3 ] || bad_usage
    open_disk "$1"
    usual=$(on_a_c64 "$2")
    for name in "$2" "$usual" "${usual%.txt}" "$usual.new" ""; do
        ! has_file seq "$name" || break
    done
    [ -n "$name" ] || fail "$disk has no text file \"$2\""
    read_back "$name" || fail "\"$name\" on $disk cannot be read"
    ! is_split "$name" || join_book
    if [ "${3:--}" = - ]; then
        cat "$work/read"
    else
        [ ! -e "$3" ] || fail "$3 exists: give another name"
        [ -d "$(dirname -- "$3")" ] || fail "cannot write $3: there is no such folder"
        { cat "$work/read" > "$3"; } 2> /dev/null || fail "cannot write $3"
    fi
}

# A book's chapters and what the programs remember are left out.
list() {
    [ $# -eq 1 ] || bad_usage
    open_disk "$1"
    names_of_type seq | sed -E '/(^puzzles|\.book)\.[0-9]+$/d; /\.you(\.new)?$/d'
}

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
case " $* " in *" --help "* | " -h ") usage; exit 0 ;; esac
case ${1:-} in
put | get | list) "$@" ;;
*) bad_usage ;;
esac
