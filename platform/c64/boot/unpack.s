; The self-extracting file: a line of BASIC, this code, and the program's image in the form that
; tools/generators/pack/format.h describes. The code and the packed image move to the top of RAM, and the
; program is unpacked beneath them.

        .include "c64.inc"
        .include "../hardware.inc"

        .import PROGRAM_ENTRY
        .import __UNPACK_LOAD__, __UNPACK_RUN__, __PACKED_RUN__, __PACKED_SIZE__

NMI_VECTOR      = $FFFA
SYS_TOKEN       = $9E
SCREEN_BLANK    = $0B
BLACK           = 0
NO_BITS         = %10000000
MOVED_IMAGE     = __UNPACK_RUN__ - __PACKED_SIZE__

        .zeropage
input:          .res 2
output:         .res 2
source:         .res 2
back:           .res 2          ; minus the distance of the last copy
number:         .res 2
bits:           .res 1          ; those still unread, and a 1 after them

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
        set_word back, $FFFF
        lda #NO_BITS
        sta bits
        jmp unpack
.endproc

        .segment "UNPACK"

; Out: C = the next bit. Clobbers: A
.macro read_bit
        .local done
        asl bits
        bne done
        jsr read_byte
        rol a
        sta bits
done:
.endmacro

; Y is 0 here and in every routine's entry and exit.
.proc unpack
literals:
        jsr read_number
        lda input
        ldx input + 1
        jsr copy_from
        clc
        lda number
        adc source
        sta input
        lda source + 1
        adc #0
        sta input + 1
        read_bit
        bcs copy
        jsr read_number

repeat: clc
        lda output
        adc back
        pha
        lda output + 1
        adc back + 1
        tax
        pla
        jsr copy_from
        read_bit
        bcc literals

copy:   jsr read_number
        tya
        ldx number + 1
        bne finished
        sec
        sbc number
        sta back + 1
        jsr read_byte
        eor #$FF
        sta back
        jsr read_number
        inc number
        bne repeat
        inc number + 1
        bne repeat

finished:
        jmp PROGRAM_ENTRY       ; A is 0: not from the cartridge
.endproc

; Appends `number` bytes, lowest first, so a copy may overlap what it writes.
; In: AX = where they are. Out: source has moved on by the whole pages. Clobbers: A, X
.proc copy_from
        sta source
        stx source + 1
        ldx number + 1
        beq part_page
page:   lda (source),y
        sta (output),y
        iny
        bne page
        inc source + 1
        inc output + 1
        dex
        bne page
part_page:
        ldx number
        beq done
byte:   lda (source),y
        sta (output),y
        iny
        dex
        bne byte
        tya
        clc
        adc output
        sta output
        ldy #0
        bcc done
        inc output + 1
done:   rts
.endproc

; Out: number. Clobbers: A
.proc read_number
        sty number + 1
        lda #1
        sta number
digit:  read_bit
        bcc done
        read_bit
        rol number
        rol number + 1
        bcc digit
done:   rts
.endproc

; Out: A. Keeps C.
.proc read_byte
        lda (input),y
        inc input
        bne done
        inc input + 1
done:   rts
.endproc

ignore_restore:
        rti

        .segment "PACKED"
        .incbin "image.packed"
