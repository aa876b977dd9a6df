; The unpacker of ../unpack.inc, laid out for speed instead of size: a whole program goes through it.
; Between tokens Y and pages are 0, and A holds the unread bits with a 1 after them.

        .zeropage
back:           .res 2          ; the last copy's distance, less one
number:         .res 1
pages:          .res 1          ; the number's high byte
bits:           .res 1

NO_BITS         = %10000000

.macro read_byte
        .local done
        lda (input),y
        inc input
        bne done
        inc input + 1
done:
.endmacro

; Out: C
.macro read_bit
        .local done
        asl a
        bne done
        read_byte
        rol a
done:
.endmacro

; Out: X and pages; bits = A
.macro read_length
        .local digit, done
        ldx #1
        read_bit
        bcc done
        stx number
digit:  read_bit
        rol number
        rol pages
        read_bit
        bcs digit
        ldx number
done:   sta bits
.endmacro

.macro add_y pointer
        .local done
        tya
        clc
        adc pointer
        sta pointer
        bcc done
        inc pointer + 1
done:
.endmacro

; Appends X bytes and the pages, lowest first. Out: Y = X as it was; `from` has passed the pages.
.macro copy_bytes from
        .local page, byte, done
        lda pages
        beq byte
page:   lda (from),y
        sta (output),y
        iny
        bne page
        inc from + 1
        inc output + 1
        dec pages
        bne page
        txa
        beq done
byte:   lda (from),y
        sta (output),y
        iny
        dex
        bne byte
        add_y output
done:
.endmacro

        .segment "UNPACKER"

; In: input = the packed bytes; output = where to put them. Out: A = 0. Clobbers: X, Y
.proc unpack
        ldy #0
        sty back
        sty back + 1
        sty pages
        lda #NO_BITS
literals:
        read_length
        copy_bytes input
        add_y input
        ldy #0
        lda bits
        read_bit
        bcs copy
        read_length
        jmp repeat

finished:
        tya
        rts

copy:   sty back + 1
        read_bit
        bcc near
        ldx #1
        stx back + 1
digit:  read_bit
        rol back + 1
        bcs finished
        read_bit
        bcs digit
        dec back + 1
near:   tax
        read_byte
        sta back
        txa
        read_length
        inx
        bne repeat
        inc pages

repeat: clc                     ; takes one more away
        lda output
        sbc back
        sta source
        lda output + 1
        sbc back + 1
        sta source + 1
        copy_bytes source
        ldy #0
        lda bits
        read_bit
        bcc to_literals
        jmp copy
to_literals:
        jmp literals
.endproc
