; What both unpackers are made of. The file that includes this gives it four words of the zero page,
; input, output, source and number, and a byte, bits: those still unread, and a 1 after them.
; Y is 0 at the entry and exit of every routine.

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
