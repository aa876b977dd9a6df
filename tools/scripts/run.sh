#!/bin/sh
# run.sh [X64SC OPTION...]
# What `make run` does: plays in VICE on the player's own copy of the disk, or else in the terminal.
set -eu
make=${MAKE:-make}
open_roms=${OPEN_ROMS:-/usr/share/open-roms/C64}
data=${XDG_DATA_HOME:-$HOME/.local/share}/corridor
disk=$data/corridor.d64
log=$data/.vice-log

has_display() {
    [ -n "${DISPLAY:-}${WAYLAND_DISPLAY:-}" ] || [ "$(uname)" = Darwin ]
}

# Runs VICE for a moment with no window, to learn whether its ROMs and its sound will start.
starts_with() {
    ! "$vice" -console +saveres "$@" -limitcycles 100000 2>&1 | grep -qa 'initialization failed'
}

if ! has_display; then
    echo "There is no display for VICE, so this is the same game in the terminal."
    tools/scripts/setup.sh terminal
    $make -s pc-programs
    exec build/corridor play
fi

tools/scripts/setup.sh build
echo "Building the disk..."
$make -s build/corridor.d64 build/corridor.crt
vice=x64sc
if starts_with +sound; then
    echo "Using your own Commodore ROMs."
else
    tools/scripts/setup.sh run
    echo "VICE has no Commodore ROMs, so this uses Open ROMs."
    set -- -kernal "$open_roms/kernal" -basic "$open_roms/basic" -chargen "$open_roms/chargen" "$@"
    # A player with no ROMs has no settings to keep either, and x64 loads the disk much faster.
    if command -v x64 > /dev/null; then vice=x64; fi
fi

# Without this VICE would greet the player with an error box.
if starts_with "$@"; then
    :
elif starts_with -sounddev alsa "$@"; then
    set -- -sounddev alsa "$@"
else
    echo "VICE finds no sound device, so the game will be silent."
    set -- +sound "$@"
fi

# Two emulators writing to one image would spoil it.
mkdir -p "$data"
exec 9> "$data/.disk-lock"
if command -v flock > /dev/null && ! flock -n 9; then
    echo "Corridor is already running on $disk." >&2
    exit 1
fi
if tools/scripts/c64/refresh-disk.sh "$disk"; then
    set -- "$@" -autostart "$disk"
else
    echo "The new programs cannot go beside your files, or the disk is damaged. It keeps its old"
    echo "programs and all your saves, and the game starts from the cartridge."
    set -- "$@" -8 "$disk" -cartcrt build/corridor.crt
fi

# VICE 3.10 renamed the option.
drive=-iecdevice8
if "$vice" -console -help 2>&1 | grep -qa -e -busdevice8; then drive=-busdevice8; fi

echo "Your saved games are on $disk. Esc is the RUN/STOP key."
if ! "$vice" +saveres +drive8truedrive $drive -autostart-warp "$@" > "$log" 2>&1; then
    echo "VICE failed. The end of $log:" >&2
    tail -n 5 "$log" >&2
    exit 1
fi
