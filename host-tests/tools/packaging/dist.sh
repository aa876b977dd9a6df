#!/bin/sh
# dist.sh [zip]
# A second build, in another folder and time zone, gives the same images, or the same whole release,
# to the byte.
. host-tests/tools/packaging/checks.sh

products="build/corridor.d64 build/corridor.prg build/corridor.crt"

if [ $# -gt 0 ]; then
    products=build/corridor.zip
    begin "the zip holds the images, the page and the manual"
    exits 0 unzip -l $products
    for file in corridor.d64 corridor.prg corridor.crt web/index.html manual.html docs/manual.md \
        docs/loading.md docs/images/game.png LICENSE; do
        says "corridor/$file"
    done
fi

begin "two builds are identical"
mkdir "$work/again"
for entry in *; do
    [ "$entry" = build ] || cp -R "$entry" "$work/again"
done
# shellcheck disable=SC2086
exits 0 env -u MAKEFLAGS TZ=Pacific/Auckland LC_ALL=C make -C "$work/again" $products
for file in $products; do
    same "$file" "$work/again/$file"
done
