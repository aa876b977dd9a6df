; The file that starts a program: a line of BASIC, this code and the unpacker. The packed image
; either follows in the same file, or is loaded behind it in parts (parts.inc). It and the unpacker
; move to the top of RAM, and the program is unpacked beneath them.

        .include "c64.inc"
        .include "../hardware.inc"

        .import PROGRAM_ENTRY, __UNPACK_LOAD__, __UNPACK_RUN__, __UNPACK_SIZE__

NMI_VECTOR      = $FFFA
NMI_RETURN      = NMI_VECTOR - 1
RTI_OPCODE      = $40
SYS_TOKEN       = $9E
SCREEN_BLANK    = $0B
BLACK           = 0
BASE_LEAD       = 256           ; see tools/generators/pack/parse.h

        .zeropage
input:          .res 2
output:         .res 2
source:         .res 2
back:           .res 2
number:         .res 2
bits:           .res 1

.macro set_word word, value
        lda #<(value)
        sta word
        lda #>(value)
        sta word + 1
.endmacro

; Unpacks what lay at `part` before the move.
.macro unpack_part part, destination
        set_word input, __UNPACK_RUN__ - (packed_end - part)
        set_word output, destination
        jsr unpack
.endmacro

        .segment "BASIC"
        .word line              ; the load address
line:   .word end_of_basic, 1986
        .byte SYS_TOKEN, "2061", 0
end_of_basic:
        .word 0
        .assert * = 2061, lderror

.ifdef OWN_SIZE
        .include "parts.inc"
.else
        .segment "PACKED"
packed: .incbin "image.packed"
packed_end:
.endif

        .segment "BASIC"
.proc move_up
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

        ldx #<__UNPACK_SIZE__
code:   lda __UNPACK_LOAD__ - 1,x
        sta __UNPACK_RUN__ - 1,x
        dex
        bne code

        ldy #>(packed_end - packed + 255)
page:                           ; from the last page down
from:   lda packed_end - 256,x
to:     sta __UNPACK_RUN__ - 256,x
        inx
        bne page
        dec from + 2
        dec to + 2
        dey
        bne page
        jmp run
.endproc

        .segment "UNPACK"
run:
.ifdef OWN_SIZE
        unpack_part shared_part, IMAGE_START + BASE_LEAD
        unpack_part own_part, IMAGE_START
.else
        unpack_part packed, IMAGE_START
.endif
        inc CPU_PORT            ; MAP_IO
        jmp PROGRAM_ENTRY       ; A is 0: not from the cartridge

        .include "../unpack.inc"
