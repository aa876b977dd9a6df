; Unpacks the form of tools/generators/pack/parse.h. The file that includes this gives it five words
; of the zero page: input, output, source, number, and back, which is the last copy's distance less
; one. It also gives a byte, bits.
; Between tokens Y and number + 1 are 0, and A holds the unread bits with a 1 after them.

NO_BITS         = %10000000

; Out: C = the next bit
.macro read_bit
        .local done
        asl a
        bne done
        jsr refill
done:
.endmacro

; Out: A
.macro read_byte
        .local done
        lda (input),y
        inc input
        bne done
        inc input + 1
done:
.endmacro

; In: C set. Out: as read_bit
.proc refill
        read_byte
        rol a
        rts
.endproc

; Out: number; X = its low byte; bits = A
.proc read_number
        ldx #1
        read_bit
        bcc done
        stx number
digit:  read_bit
        rol number
        rol number + 1
        read_bit
        bcs digit
        ldx number
done:   sta bits
        rts
.endproc

; Appends X + 256 * (number + 1) bytes from source, lowest first, so a copy may overlap what it
; writes. Out: source + Y = the end of what was read. Clobbers: A, X
.proc copy_bytes
        lda number + 1
        bne page
byte:   lda (source),y
        sta (output),y
        iny
        dex
        bne byte
        tya
        clc
        adc output
        sta output
        bcc done
        inc output + 1
done:   rts

page:   lda (source),y
        sta (output),y
        iny
        bne page
        inc source + 1
        inc output + 1
        dec number + 1
        bne page
        txa
        bne byte
        rts
.endproc

; In: input = the packed bytes; output = where to put them, which may be just below.
; Out: input and output = their ends; A = 0. Clobbers: X, Y, source, back, number, bits
.proc unpack
        ldy #0
        sty back
        sty back + 1
        sty number + 1
        lda #NO_BITS
literals:
        jsr read_number
        lda input
        sta source
        lda input + 1
        sta source + 1
        jsr copy_bytes
        tya
        ldy #0
        clc
        adc input
        sta input
        tya
        adc source + 1
        sta input + 1
        lda bits
        read_bit
        bcs copy
        jsr read_number

repeat: clc                     ; takes one more away
        lda output
        sbc back
        sta source
        lda output + 1
        sbc back + 1
        sta source + 1
        jsr copy_bytes
        ldy #0
        lda bits
        read_bit
        bcc literals

copy:   jsr read_number
        dex
        stx back + 1
        ldx number + 1
        bne finished
        read_byte
        sta back
        lda bits
        jsr read_number
        inx
        bne repeat
        inc number + 1
        bne repeat

finished:
        tya
        rts
.endproc
