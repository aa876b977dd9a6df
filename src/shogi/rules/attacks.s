; The twin of attacks.c. Every routine clobbers A, X, Y and tmp1 to tmp4.

        .include "board.inc"

        .export _is_attacked, _find_attackers, _king_can_flee, _attacker_squares, _attacker_offsets
        .import popa
        .importzp tmp1, tmp2, tmp3, tmp4

MAX_ATTACKERS = 10

target  = tmp1
side    = tmp2
origin  = tmp3
count   = tmp4

        .bss
_attacker_squares:      .res MAX_ATTACKERS
_attacker_offsets:      .res MAX_ATTACKERS

        .code

; Looks for a piece of `side` that bears on `target`, in the directions below X.
; Out: X = its direction and `origin` its square; or X is negative.
.proc next_attacker
next:   dex
        bmi done
        lda target
        step_back
        beq slide
        bit side
        beq next
        sty origin
        tay
        lda _near_directions,y
        and _direction_bits,x
        beq next
done:   rts

slide:  tya
        step_back
        beq slide
        bit side
        beq next
        sty origin
        tay
        lda _far_directions,y
        and _direction_bits,x
        beq next
        rts
.endproc

; The same for a knight. first_knight makes `side` that piece; next_knight goes on from jump X.
; Out: Z is clear, X = the jump's place in `offsets` and Y its square; or Z is set.
first_knight:
        lda side
        ora #KNIGHT
        sta side
        tay
        ldx _first_step,y
        dex
.proc next_knight
next:   inx
        lda _offsets,x
        beq done
        lda target
        sec
        sbc _offsets,x
        tay
        lda cells,y
        cmp side
        bne next
        tya
done:   rts
.endproc

; bool is_attacked(uint8_t square); Z is set if it is false. It keeps tmp4.
.proc _is_attacked
        sta target
        lda mover
        eor #BORDER
        sta side
        ldx #DIRECTION_COUNT
        jsr next_attacker
        txa
        bpl yes
        jsr first_knight
        bne yes
        tax
        rts
yes:    ldx #0
        lda #1
        rts
.endproc

; uint8_t find_attackers(uint8_t square, uint8_t side);
.proc _find_attackers
        sta side
        jsr popa
        sta target
        lda #0
        sta count
        ldx #DIRECTION_COUNT
lines:  jsr next_attacker
        txa
        bmi knights
        lda _direction_offsets,x
        jsr add
        bne lines               ; always
knights:
        jsr first_knight
jumps:  beq done
        sty origin
        lda _offsets,x
        jsr add
        jsr next_knight
        jmp jumps
done:   ldx #0
        lda count
        rts

; In: A = the offset, and `origin`.
add:    ldy count
        sta _attacker_offsets,y
        lda origin
        sta _attacker_squares,y
        inc count
        rts
.endproc

; bool king_can_flee(void);
.proc _king_can_flee
direction = tmp4
        ldy own_king
        lda #0
        sta cells,y
        lda #DIRECTION_COUNT
        sta direction
next:   dec direction
        bmi done
        ldx direction
        lda own_king
        step_back
        and mover
        bne next
        tya
        jsr _is_attacked
        bne next
done:   lda mover
        ora #KING
        ldy own_king
        sta cells,y
        ldx #0
        lda direction
        bmi no
        lda #1
        rts
no:     txa
        rts
.endproc
