; The self-extracting file: a line of BASIC, this code, the packed image and its unpacker. Those two
; move to the top of RAM, and the program is unpacked beneath them.

        .include "c64.inc"
        .include "../hardware.inc"

        .import PROGRAM_ENTRY
        .import __UNPACK_LOAD__, __UNPACK_RUN__, __UNPACK_SIZE__, __PACKED_SIZE__

NMI_VECTOR      = $FFFA
NMI_RETURN      = NMI_VECTOR - 1
RTI_OPCODE      = $40
SYS_TOKEN       = $9E
SCREEN_BLANK    = $0B
BLACK           = 0
MOVED_IMAGE     = __UNPACK_RUN__ - __PACKED_SIZE__
MOVED_SIZE      = __PACKED_SIZE__ + __UNPACK_SIZE__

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

        set_word NMI_VECTOR, NMI_RETURN ; writes go to the RAM under the KERNAL
        lda #RTI_OPCODE
        sta NMI_RETURN
        lda #MAP_RAM
        sta CPU_PORT

        ldx #0
        ldy #>(MOVED_SIZE + 255)
page:                           ; from the last page down
from:   lda __UNPACK_LOAD__ + __UNPACK_SIZE__ - 256,x
to:     sta __UNPACK_RUN__ + __UNPACK_SIZE__ - 256,x
        inx
        bne page
        dec from + 2
        dec to + 2
        dey
        bne page

        set_word input, MOVED_IMAGE
        set_word output, IMAGE_START
        jmp run
.endproc

        .segment "PACKED"
        .incbin "image.packed"

        .segment "UNPACK"
run:    jsr unpack
        inc CPU_PORT            ; MAP_IO
        jmp PROGRAM_ENTRY       ; A is 0: not from the cartridge

        .include "../unpack.inc"
