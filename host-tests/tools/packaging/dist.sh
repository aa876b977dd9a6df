#!/bin/sh
# A second build, in another folder and time zone, gives the same release to the byte.
. host-tests/tools/packaging/checks.sh

begin "the zip holds the images and the manual"
exits 0 unzip -l build/corridor.zip
for file in corridor.d64 corridor.prg corridor.crt docs/manual.md docs/loading.md \
    docs/images/game.png LICENSE; do
    says "corridor/$file"
done

begin "two builds are identical"
mkdir "$work/again"
for entry in *; do
    [ "$entry" = build ] || cp -R "$entry" "$work/again"
done
exits 0 env -u MAKEFLAGS TZ=Pacific/Auckland LC_ALL=C make -C "$work/again" build/corridor.zip
for file in corridor.d64 corridor.prg corridor.crt corridor.zip; do
    same build/$file "$work/again/build/$file"
done
