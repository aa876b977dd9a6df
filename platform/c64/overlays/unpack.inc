; Unpacks the form of tools/generators/pack/plain.h. `back` is minus the last copy's distance.

        .include "../packed_stream.inc"

; In: input = the packed bytes; output = where to put them, which may be just below.
; Out: output = their end; A = 0. Clobbers: X, Y, source, back, number, bits
.proc unpack
        ldy #$FF
        sty back
        sty back + 1
        iny
        lda #NO_BITS
        sta bits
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
        rts
.endproc
