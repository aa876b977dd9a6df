; The twin of noise.c. The noise is made once, as the program starts.

        .include "core.inc"

        .export _zobrist_noise, _zobrist_fill_noise
        .importzp ptr1, ptr2, ptr3

NOISE_BYTES     = KEY_RED_HAND + 2 * (MAX_WALLS + 1) + HASH_BYTES - 1
FACTOR          = 25173
INCREMENT       = 13849

state           = ptr1
addend          = ptr2
place           = ptr3

        .bss
_zobrist_noise: .res NOISE_BYTES

        .code
_zobrist_fill_noise:
        rts

        .segment "ONCE"
        .constructor fill_noise

.macro set_word word, value
        lda #<(value)
        sta word
        lda #>(value)
        sta word + 1
.endmacro

; Clobbers A, Y and ptr1 to ptr3.
.proc fill_noise
        set_word state, 1
        set_word place, _zobrist_noise
        ldy #0
next:   lda state
        sta addend
        lda state + 1
        sta addend + 1
        set_word state, INCREMENT
        .repeat 15, power
        .if (::FACTOR >> power) & 1
        jsr add
        .endif
        asl addend
        rol addend + 1
        .endrepeat
        sta (place),y
        inc place
        bne same_page
        inc place + 1
same_page:
        lda place
        cmp #<(_zobrist_noise + NOISE_BYTES)
        lda place + 1
        sbc #>(_zobrist_noise + NOISE_BYTES)
        bcs done
        jmp next
done:   rts

; Out: A = the high byte of state
add:    clc
        lda state
        adc addend
        sta state
        lda state + 1
        adc addend + 1
        sta state + 1
        rts
.endproc
