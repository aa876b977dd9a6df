; The self-extracting file: a line of BASIC, this code, the packed image and its decoder. Those two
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
distance:       .res 2
next_opcode:    .res 2
last_size:      .res 1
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
        .assert <IMAGE_START = 0, error
        sty output
        sty next_opcode
        lda #>IMAGE_START
        sta output + 1
        sta next_opcode + 1
        sty distance + 1
        inx
        stx distance
        lda #NO_BITS
        sta bits
        jmp decode
.endproc

        .segment "PACKED"
        .incbin "image.packed"

        .segment "UNPACK"
        .include "decode.inc"
