#!/bin/sh
# list-modes.sh MODE...
# Prints a game's modes.h (src/shell/mode.h).
set -eu
names=$(echo "$@" | tr - _)
echo "/* Written by list-modes.sh: edit the game's build.mk instead. */"
echo "enum { MODE_HOME,$(for name in $names; do printf ' MODE_%s,' "$name"; done | tr '[:lower:]' '[:upper:]') MODE_QUIT };"
echo "#define MODE_ENTRIES$(for name in $names; do printf ' %s_run,' "$name"; done)"
echo "#define MODE_NAMES$(printf ' "%s",' "$@")"
for name in $names; do echo "Next ${name}_run(uint8_t command);"; done
