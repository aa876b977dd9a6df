#!/bin/sh
# Prints disk/manifest as lines of KIND|NAME|PATH|LABEL|GAME, with its patterns expanded.
set -eu
sed -e 's/#.*//' -e 's/ *| */|/g' -e '/^ *$/d' disk/manifest |
    while IFS='|' read -r kind name pattern label game; do
        for path in $pattern; do
            case $path in *[*?[]*) continue ;; esac
            file=${path##*/}
            case $kind in
            mode) stem=${file##*.} ;;
            *) stem=$(echo "${file%.*}" | tr _- '  ') ;;
            esac
            echo "$kind|$(echo "$name" | sed "s/%/$stem/")|$path|$label|$game"
            case $path in build/starters/*.prg) echo "part|$name.own|${path%.prg}.own|" ;; esac
        done
    done
