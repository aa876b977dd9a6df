#!/bin/sh
# fold.sh NAME ZEROPAGE_BYTES EXTZP_BYTES "HOT_OBJECT..." LINKER ARGUMENT...
# Runs the linker with each object that was compiled from C under src/ replaced by a folded one
# (main.c), which it leaves under build/6502/folded-NAME/.
set -eu
folder=build/6502/folded-$1 zero_page=$2 drivers_zero_page=$3 hot=" $4 "
shift 4

is_folded() {
    case $1 in
    *.s.o) return 1 ;;
    build/6502/*/src/*.o) ;;
    *) return 1 ;;
    esac
}

listings=
outside=
for argument; do
    if is_folded "$argument"; then
        tools/scripts/c64/check-flags.sh "$argument"
        case $hot in *" $argument "*) mark=+ ;; *) mark= ;; esac
        listings="$listings $mark${argument%.o}.asm"
    elif [ "${argument%.o}" != "$argument" ]; then
        outside=$outside$(od65 --dump-imports "$argument" | awk '/Name:/ { printf "%s", $2 }')
    fi
done
rm -rf "$folder"
mkdir -p "$folder/folded"
# shellcheck disable=SC2086 # a list of paths with no spaces
build/tools/fold "$folder/folded" "$zero_page" "$drivers_zero_page" "$outside" $listings
ca65 -t none -g -o "$folder/folded/shared.o" "$folder/folded/shared.s"

count=0
for argument; do
    shift
    if is_folded "$argument"; then
        count=$((count + 1))
        [ $count != 1 ] || set -- "$@" "$folder/folded/shared.o"
        argument=$folder/${argument#build/6502/*/}
        mkdir -p "${argument%/*}"
        ca65 -t none -g -o "$argument" "$folder/folded/$count.s"
    fi
    set -- "$@" "$argument"
done
exec "$@"
