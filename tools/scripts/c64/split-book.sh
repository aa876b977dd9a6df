#!/bin/sh
# split-book.sh BOOK OUTPUT
# Splits a puzzle book in the plain form (docs/puzzles.md) so that a C64 need read only the chapter
# that it plays: OUTPUT lists the parts, and OUTPUT.1, OUTPUT.2 ... hold them.
set -eu
rm -f "$2" "$2".[0-9] "$2".[0-9][0-9]
OUTPUT=$2 awk '
    function end_part() {
        if (count) {
            printf "%s\n[Count \"%d\"]\n", title, count > contents
            close(file)
            title = ""
        }
        count = 0
    }
    BEGIN {
        part_puzzles = 10
        contents = ENVIRON["OUTPUT"]
        print "[Contents \"1\"]" > contents
    }
    { name = tolower($1) }
    name == "[book" || name == "[game" { print > contents; next }
    name == "[chapter" { end_part(); title = $0; lesson = ""; next }
    name == "[lesson" { if (!count) lesson = $0 "\n"; next }
    name == "[puzzle" {
        if (count == part_puzzles) end_part()
        if (!count++) {
            file = contents "." ++parts
            if (title == "") title = "[Chapter \"From no. " substr($0, index($0, "\"") + 1)
            printf "%s", lesson > file
            lesson = ""
        }
    }
    count && /^\[/ { print > file }
    END { end_part() }
' < "$1"
