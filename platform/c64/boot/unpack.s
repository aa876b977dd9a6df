; What RUN starts. It shows the loading screen, and unpacks a program's image.
;
; The unpacker and the packed image either follow in the same file, or, with STAMP defined, are parts
; that this one loads (parts.inc). With HAS_BASE the image is packed against a base that several
; programs share. All of it moves up to the loading screen's memory, and is unpacked beneath itself.

        .include "c64.inc"
        .include "../hardware.inc"
        .include "../files.inc"

        .import PROGRAM_ENTRY, __FINISH_LOAD__, __FINISH_RUN__, __FINISH_SIZE__
        .import __UNPACKER_LOAD__, __UNPACKER_RUN__

NMI_VECTOR      = $FFFA
NMI_RETURN      = NMI_VECTOR - 1
RTI_OPCODE      = $40
RESET_VECTOR    = $FFFC
IRQ_VECTOR      = $FFFE
SYS_TOKEN       = $9E
BASE_LEAD       = 256           ; see tools/generators/pack/parse.h

input           = LOAD_END      ; which the bar follows

        .zeropage
output:         .res 2
source:         .res 2

.macro set_word word, value
        lda #<(value)
        sta word
        lda #>(value)
        sta word + 1
.endmacro

; Unpacks what lay at `part` before the move.
.macro unpack_part part, destination
        set_word input, __FINISH_RUN__ - (__FINISH_LOAD__ - part)
        set_word output, destination
        jsr unpack
.endmacro

first_part      = __UNPACKER_LOAD__

        .segment "SHARED"
packed:
.ifdef HAS_BASE
        .incbin "base.packed"
        .word STAMP
.endif

        .segment "OWN"
own_part:
        .incbin "image.packed"
PACKED_PAGES    = (__FINISH_LOAD__ - packed) / 256

        .segment "BASIC"
        .word line              ; the load address
line:   .word end_of_basic, 1986
        .byte SYS_TOKEN, "2061", 0
end_of_basic:
        .word 0
        .assert * = STARTER, lderror

        sei
.ifdef STAMP
        lda last_bytes          ; after a read error, Open ROMs' LOAD claims to have finished
        eor #<STAMP
        bne cut_short
        lda last_bytes + 1
        eor #>STAMP
        beq whole
cut_short:
        jmp (RESET_VECTOR)
whole:
.endif
        jsr show_picture
.ifdef STAMP
LOADING_CELLS   = 22
        jsr load_parts
        sei
.else
LOADING_CELLS   = 0
.endif

.proc move_up
        set_word NMI_VECTOR, NMI_RETURN ; writes go to the RAM under the KERNAL
        set_word IRQ_VECTOR, unpacking_interrupt
        lda #RTI_OPCODE
        sta NMI_RETURN
        lda #MAP_RAM
        sta CPU_PORT

        ldx #0
        ldy #>(part_end - packed + 255)
page:                           ; from the last page down
from:   lda part_end - 256,x
to:     sta __FINISH_RUN__ + (part_end - __FINISH_LOAD__) - 256,x
        inx
        bne page
        cli                     ; the interrupt's code is in place
        dec from + 2
        dec to + 2
        dey
        bne page
        jmp run
.endproc

        .include "picture.inc"
.ifdef STAMP
        .include "parts.inc"
last_bytes:
        .word STAMP
.endif

        .segment "FINISH"

; In: X = 0
run:    .repeat 2, page
        lda __UNPACKER_LOAD__ + $100 * page,x
        sta __UNPACKER_RUN__ + $100 * page,x
        .endrepeat
        inx
        bne run
.ifdef HAS_BASE
        unpack_part packed, IMAGE_START + BASE_LEAD
.endif
        unpack_part own_part, IMAGE_START
        sei
        inc CPU_PORT            ; MAP_IO
        jmp PROGRAM_ENTRY       ; A is 0: not from the cartridge

unpacking_interrupt:
        pha
        txa
        pha
        inc CPU_PORT
        move_bar (BAR_WIDTH - LOADING_CELLS) * 256 / PACKED_PAGES + 1
        dec CPU_PORT
        pla
        tax
        pla
        rti

.ifdef STAMP
        .word STAMP
.endif
part_end        = __FINISH_LOAD__ + __FINISH_SIZE__

        .include "quick_unpack.inc"
