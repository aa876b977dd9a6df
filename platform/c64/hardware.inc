; The machine as this program sets it up. The chips' registers are in cc65's c64.inc.

; The processor port chooses what the CPU sees. MAP_IO is the normal state.
CPU_DIRECTION   = $00
CPU_PORT        = $01
PORT_OUTPUTS    = $2F
MAP_RAM         = $34           ; RAM everywhere: MAP_IO - 1, so dec and inc switch between them
MAP_IO          = $35           ; RAM, but the chips at $D000-$DFFF
MAP_KERNAL      = $36           ; the chips and the KERNAL
MAP_ROMS        = $37           ; the chips, the KERNAL, BASIC and a cartridge

; What the VIC-II shows lies in the RAM under the chips, in its bank 3.
CHARSET_RAM     = $D000         ; segment CHARSET: 256 characters
SPRITE_RAM      = $D800         ; segment SPRITES: 16 shapes
SCREEN_RAM      = $DC00
SPRITE_POINTERS = SCREEN_RAM + $3F8
FIRST_SHAPE     = (SPRITE_RAM & $3FFF) / 64
VIC_LAYOUT      = (SCREEN_RAM & $3C00) / 64 | (CHARSET_RAM & $3800) / 1024

; The frame interrupt comes just below the last row of text.
FRAME_LINE      = 251

; The program is one image, from just above the KERNAL's variables to the end of the sprites.
IMAGE_START     = $0400
IMAGE_END       = SCREEN_RAM

; The KERNAL can't see under itself, so a file's name is put together in BASIC's line buffer.
NAME_BUFFER     = $0200

; Its far end, which no name reaches and no program is loaded over, holds stop_hook.inc.
STOP_HOOK       = $0250

; CIA2_PRA with the VIC in bank 3, the serial bus free, and the user port's line as the KERNAL has it.
BUS_AT_REST     = %00000100

; A row of the key matrix, and three of its keys.
KEY_ROW         = %01111111
KEY_SPACE       = %00010000
KEY_COMMODORE   = %00100000
KEY_STOP        = %10000000

; Set when the player has turned the fast loader off. A reset clears it; another program does not.
KERNAL_ONLY     = $0313

; Where RUN enters a program's file.
STARTER         = 2061

; The cartridge leaves its two routines in RAM that nothing else uses (see boot/cartridge.s).
CARTRIDGE_OPEN  = $02A7
CARTRIDGE_READ  = CARTRIDGE_OPEN + 3

; Its bank 0 runs the program that was opened last.
CARTRIDGE_BANK  = $DE00
CARTRIDGE_RUN   = $8009
