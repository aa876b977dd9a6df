#!/bin/sh
# list-programs.sh GAME
# Prints the programs of disk/manifest as a C header, as that game's program sees them.
set -eu
tools/scripts/c64/manifest.sh | awk -F'|' -v this="$1" '
    $1 == "program" {
        game = $5
        games = games "{\"" game "\", \"" $2 "\"}, "
        choices = choices (choices ? ", " : "") game
        key = tolower(substr($4, 1, 1))
        if (keys[key]++) {
            print "disk/manifest: two labels start with " key > "/dev/stderr"
            exit 1
        }
        if (game == this) {
            name = $2
        } else {
            items = items key $4 "\\n"
            others = others "\"" $2 "\", "
        }
    }
    END {
        print "/* Written by list-programs.sh: edit disk/manifest instead. */"
        print "#define THIS_PROGRAM \"" (name ? name : this) "\""
        print "#define THIS_GAME \"" this "\""
        print "#define OTHER_PROGRAMS " others
        print "#define OTHER_PROGRAM_ITEMS \"" items "\""
        print "#define GAMES_AND_PROGRAMS " games
        print "#define GAME_CHOICES \"" choices "\""
    }'
