#!/bin/sh
# setup.sh PURPOSE...
# Says which packages are missing and, on Debian and Ubuntu, installs them.
set -eu

usage() {
    echo "usage: tools/scripts/setup.sh terminal|build|run|web|web-test|dist|test|lint|fuzz|screenshots..." >&2
    exit 2
}

packages_for() {
    case $1 in
    terminal) echo make gcc libc6-dev libncurses-dev ;;
    build) echo "$(packages_for terminal)" cc65 cc1541 vice ;;
    run) echo "$(packages_for build)" open-roms ;;
    web) echo "$(packages_for build)" clang lld wasi-libc libclang-rt-dev-wasm32 binaryen xz-utils ;;
    web-test) echo "$(packages_for web)" cmark-gfm nodejs npm chromium firefox-esr ;;
    dist) echo "$(packages_for web)" zip cmark-gfm ;;
    test) echo "$(packages_for run)" libcmocka-dev libpng-dev tmux xvfb xdotool zip unzip ;;
    lint) echo "$(packages_for terminal)" libcmocka-dev libpng-dev clang-format clang-tidy shellcheck ;;
    fuzz) echo "$(packages_for terminal)" libcmocka-dev clang libclang-rt-dev ;;
    screenshots) echo "$(packages_for run)" libpng-dev imagemagick ;;
    *) usage ;;
    esac
}

has_command() { command -v "$1" > /dev/null; }
has_header() { echo "#include <$1>" | "${CC:-cc}" -E - > /dev/null 2>&1; }

# This looks for what a package provides, so a copy that came from elsewhere counts.
is_present() {
    case $1 in
    gcc) has_command "${CC:-cc}" ;;
    libc6-dev) has_header stdio.h ;;
    libncurses-dev) has_header curses.h ;;
    libcmocka-dev) has_header cmocka.h ;;
    libpng-dev) has_header png.h ;;
    libclang-rt-dev) ls "$(clang -print-runtime-dir 2> /dev/null)"/*fuzzer* > /dev/null 2>&1 ;;
    vice) has_command x64sc && has_command c1541 && has_command cartconv ;;
    open-roms) [ -f "${OPEN_ROMS:-/usr/share/open-roms/C64}/kernal" ] ;;
    lld) has_command wasm-ld ;;
    wasi-libc) [ -f /usr/lib/wasm32-wasi/libc.a ] ;;
    libclang-rt-dev-wasm32) [ -f "$(clang --target=wasm32-wasi -print-libgcc-file-name 2> /dev/null)" ] ;;
    binaryen) has_command wasm-opt ;;
    xz-utils) has_command xz ;;
    nodejs) has_command node ;;
    xvfb) has_command Xvfb ;;
    imagemagick) has_command convert ;;
    *) has_command "$1" ;;
    esac
}

list_missing() {
    for package in $wanted; do
        is_present "$package" || printf ' %s' "$package"
    done
}

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

apt_has_all() {
    for package in $missing; do
        LC_ALL=C apt-cache policy "$package" | grep -q 'Candidate: [^(]' || return 1
    done
}

# Repeats the system's own sources with other components, in a file of ours. Theirs is not touched.
enable_components() {
    echo "Adding the $1 component in $etc/apt/sources.list.d, where VICE is."
    for file in "$etc/apt/sources.list.d/debian.sources" "$etc/apt/sources.list.d/ubuntu.sources"; do
        [ -f "$file" ] || continue
        sed "s/^Components:.*/Components: $1/" "$file" |
            as_root tee "$etc/apt/sources.list.d/corridor.sources" > /dev/null
        return
    done
    cat "$etc/apt/sources.list" "$etc/apt/sources.list.d/official-package-repositories.list" \
        2> /dev/null | sed -En "/cdrom:/d
            s/^(deb[[:space:]].*[^[:space:]])[[:space:]]+main([[:space:]].*)?$/\1 $1/p" |
        as_root tee "$etc/apt/sources.list.d/corridor.list" > /dev/null
}

[ $# -gt 0 ] || usage
wanted=
for purpose; do
    wanted="$wanted $(packages_for "$purpose")"
done
wanted=$(echo "$wanted" | tr ' ' '\n' | sort -u)
missing=$(list_missing)
[ -n "$missing" ] || exit 0
echo "Missing packages:$missing"

etc=${CORRIDOR_ETC:-/etc}
case $(grep -E '^ID(_LIKE)?=' "$etc/os-release" 2> /dev/null || :) in
*ubuntu*) components="universe multiverse" ;;
*debian*) components=contrib ;;
*)
    echo "Those are Debian's names. Install your system's equivalents, then try again." >&2
    case $missing in *open-roms*) echo "Set OPEN_ROMS to the folder of Open ROMs' kernal." >&2 ;; esac
    exit 1
    ;;
esac
if [ "$(id -u)" -ne 0 ] && ! has_command sudo; then
    echo "There is no sudo here. As root, run: tools/scripts/setup.sh $*" >&2
    exit 1
fi

# One broken source of somebody else's makes the update fail, and need not stop us.
as_root apt-get update -q || :
if ! apt_has_all; then
    enable_components "$components"
    as_root apt-get update -q || :
fi
# shellcheck disable=SC2086
as_root env DEBIAN_FRONTEND=noninteractive apt-get install -q -y --no-install-recommends $missing

missing=$(list_missing)
if [ -n "$missing" ]; then
    echo "Still missing:$missing" >&2
    exit 1
fi
