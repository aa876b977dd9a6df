; Unpacks the form of tools/generators/pack/parse.h. The file that includes this gives it five words
; of the zero page: input, output, source, number, and back, which is minus the last copy's distance.
; It also gives a byte, bits: those still unread, and a 1 after them.
; Y is 0 at the entry and exit of every routine but `unpack`.

NO_BITS         = %10000000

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
