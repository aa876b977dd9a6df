#!/bin/sh
# tools/scripts/setup.sh on pretended systems: it sees only $work/bin and $work/etc, and installs nothing.
. host-tests/tools/packaging/checks.sh
etc=$work/etc

# system OS-RELEASE USER-ID makes a system that lacks cc65 and VICE.
system() {
    rm -rf "$etc" "${work:?}/bin"
    mkdir -p "$etc/apt/sources.list.d" "$work/bin"
    echo "$1" > "$etc/os-release"
    for tool in cat chmod env grep ls sed sort tee tr; do
        ln -s "$(command -v $tool)" "$work/bin"
    done
    for tool in make cc cc1541; do
        stand_in $tool :
    done
    stand_in id "echo $2"
    stand_in sudo 'echo "through sudo: $1" >&2; exec "$@"'
    stand_in apt-cache "[ \$2 = vice ] && ! ls $etc/apt/sources.list.d/corridor.* > /dev/null 2>&1 &&
        echo 'Candidate: (none)' || echo 'Candidate: 1.0'"
    stand_in apt-get "echo apt-get \$*; [ \$1 = install ] || exit 0
        cd $work/bin; for tool in cc65 x64sc c1541 cartconv; do : > \$tool; chmod +x \$tool; done"
}

setup() {
    env -u CC PATH="$work/bin" CORRIDOR_ETC="$etc" tools/scripts/setup.sh "$@"
}

begin "a container's Debian, as root"
system ID=debian 0
printf 'Types: deb\nURIs: file:/mirror\nComponents: main\n' > "$etc/apt/sources.list.d/debian.sources"
exits 0 setup build
says "Missing packages: cc65 vice"
says "--no-install-recommends cc65 vice"
never_says sudo
exits 0 cat "$etc/apt/sources.list.d/corridor.sources"
says "URIs: file:/mirror"
says "Components: contrib"

begin "nothing is missing"
exits 0 setup build
same "$work/output" /dev/null

begin "an installed Debian, as a user"
system ID=debian 1000
cat > "$etc/apt/sources.list" << 'END'
deb cdrom:[Debian 12]/ bookworm main
deb file:/mirror bookworm main non-free-firmware
deb-src file:/mirror bookworm main
END
exits 0 setup build
says "through sudo: env"
echo "deb file:/mirror bookworm contrib" > "$work/wanted"
same "$etc/apt/sources.list.d/corridor.list" "$work/wanted"

begin Ubuntu
system "ID=ubuntu" 0
echo "deb file:/mirror jammy main restricted" > "$etc/apt/sources.list"
exits 0 setup build
echo "deb file:/mirror jammy universe multiverse" > "$work/wanted"
same "$etc/apt/sources.list.d/corridor.list" "$work/wanted"

begin "a user with no sudo"
system ID=debian 1000
rm "$work/bin/sudo"
exits 1 setup build
says "As root, run: tools/scripts/setup.sh build"

begin "another system"
system ID=fedora 0
exits 1 setup build
says "Missing packages: cc65 vice"
never_says apt-get

begin "an install that leaves something missing"
system ID=debian 0
stand_in apt-get :
exits 1 setup build
says "Still missing: cc65 vice"

begin "bad usage"
exits 2 setup everything
