#!/bin/sh
# layers.sh FLAGS...
# The view only reads the position, and its modules include one another in no circle.
set -eu

view=src/quoridor/view
guard=$(mktemp)
trap 'rm -f "$guard"' EXIT

cat >"$guard" <<'END'
#include "quoridor/rules/rules.h"
#define position (*(const Position *)&position)
#pragma GCC poison toggle_wall make_move unmake_move
END
cc -fsyntax-only -Werror -include "$guard" "$@" "$view"/*.c src/quoridor/title/*.c src/quoridor/help/*.c src/quoridor/set-up/*.c

# tsort fails on a loop.
grep -o "#include \"quoridor/view/[a-z_]*" "$view"/*.[ch] |
    sed 's,.*/\([a-z_]*\)\.[ch]:.*/,\1 ,' | tsort >/dev/null
