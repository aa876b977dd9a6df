; The self-extracting file: a line of BASIC, this code, and the program's image in the form that
; tools/generators/pack/format.h describes. The code and the packed image move to the top of RAM,
; and the program is unpacked beneath them.

        .include "c64.inc"
        .include "../hardware.inc"

        .import PROGRAM_ENTRY
        .import __UNPACK_LOAD__, __UNPACK_RUN__, __PACKED_RUN__, __PACKED_SIZE__

NMI_VECTOR      = $FFFA
SYS_TOKEN       = $9E
SCREEN_BLANK    = $0B
BLACK           = 0
MOVED_IMAGE     = __UNPACK_RUN__ - __PACKED_SIZE__

        .zeropage
input:          .res 2
output:         .res 2
source:         .res 2
back:           .res 2
number:         .res 2
bits:           .res 1

        .segment "BASIC"
        .word line              ; the load address
line:   .word end_of_basic, 1986
        .byte SYS_TOKEN, "2061", 0
end_of_basic:
        .word 0

.macro set_word word, value
        lda #<(value)
        sta word
        lda #>(value)
        sta word + 1
.endmacro

.proc move_up
        .assert move_up = 2061, lderror
        sei
        lda #SCREEN_BLANK       ; the screen's memory is about to hold code
        sta VIC_CTRL1
        lda #BLACK
        sta VIC_BORDERCOLOR

        ldx #0                  ; writes go to the RAM under the KERNAL
unpacker:
        lda __UNPACK_LOAD__,x
        sta __UNPACK_RUN__,x
        inx
        bne unpacker
        set_word NMI_VECTOR, ignore_restore
        lda #MAP_RAM
        sta CPU_PORT

        ldy #>(__PACKED_SIZE__ + 255)
packed_page:                    ; from the last page down, ending just below the unpacker
from:   lda __PACKED_RUN__ + __PACKED_SIZE__ - 256,x
to:     sta __UNPACK_RUN__ - 256,x
        inx
        bne packed_page
        dec from + 2
        dec to + 2
        dey
        bne packed_page

        set_word input, MOVED_IMAGE
        set_word output, IMAGE_START
        jmp unpack_and_run
.endproc

        .segment "UNPACK"

unpack_and_run:
        jsr unpack
        jmp PROGRAM_ENTRY       ; A is 0: not from the cartridge

        .include "../unpack.inc"

ignore_restore:
        rti

        .segment "PACKED"
        .incbin "image.packed"
