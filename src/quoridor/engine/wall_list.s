; The twin of wall_list.c. All masks are as the player not to move sees them.

        .include "engine.inc"
        .export listed_moves, list_move, list_cutting_walls, list_quiet_walls
        .exportzp list_end

        .zeropage
list_end:       .res 1
first_lane:     .res 1
end_lane:       .res 1
trail:          .res 1

        .segment "PAGES"
        .align  256
listed_moves:   .res LIST_SIZE

        .rodata
listing_cost:                           ; of 1 to 8 walls
    .repeat 8, more
        .byte   (more + 1) * WORK_PER_LISTED
    .endrepeat

        .code

contacts_needed = tmp1
flip            = tmp2                  ; $FF to list the walls that miss the trail
border          = tmp3                  ; $FF if it is no contact
slots           = tmp4
first           = ptr1                  ; the points that nothing touches, along the walls
middle          = ptr1 + 1
last            = ptr2
stride          = ptr2 + 1
lane            = ptr3 + 1
first_wall      = ptr3                  ; less the lane: the vertical wall of bit 0

; In: A the move.  Clobbers: Y.  23 cycles.
.proc list_move
        ldy     list_end
        cpy     #LIST_SIZE
        beq     full
        sta     listed_moves, y
        inc     list_end
full:   rts
.endproc

; In: X a lane.  Out: A its points that no wall touches.  26 cycles.
.proc untouched
        lda     fast_across, x
        sec
        ror
        and     fast_across, x
        and     fast_ahead, x
        and     fast_ahead + 1, x
        rts
.endproc

; Keeps the slots that have enough contacts.
; In: A last, first, middle, slots.  Out: slots.  Clobbers: A, Y, middle, last.
.proc keep_contacts
        ldy     contacts_needed
        dey
        bne     two
        and     first
        and     middle
        jmp     keep
two:    sta     last
        ora     first
        and     middle
        sta     middle
        lda     first
        and     last
        ora     middle
keep:   eor     #$FF
        and     slots
        sta     slots
        rts
.endproc

; In: A the slots, X their lane, Y its index in the trail.  Clobbers: A, first, middle, last, slots.
.proc list_horizontal
        sta     slots
        sty     trail
        lda     contacts_needed
        beq     list
        jsr     untouched
        sta     middle
        lda     border
        cpx     first_lane
        beq     :+
        dex
        jsr     untouched
        inx
:       sta     first
        lda     border
        inx
        cpx     end_lane
        beq     :+
        jsr     untouched
:       dex
        jsr     keep_contacts
list:   txa
        clc
        adc     #SLOT_COUNT
        bcc     list_file
.endproc

; In and clobbers: as list_horizontal.
.proc list_vertical
        sta     slots
        sty     trail
        lda     contacts_needed
        beq     list
        jsr     untouched
        sta     middle
        ldy     border
        cpy     #1
        rol
        sta     first
        lda     middle
        cpy     #1
        ror
        jsr     keep_contacts
list:   txa
        clc
.endproc                                ; falls through

; In: slots; X the lane; A the lane, plus SLOT_COUNT for horizontal walls; the carry clear.
; Out: Y from `trail`.  Clobbers: A, slots.  About 25 cycles a wall.
.proc list_file
        ldy     slots
        beq     done
        stx     lane
        adc     first_wall
        ldx     #0
        ldy     list_end
        jmp     slot
full:   clc
next:   adc     stride
slot:   lsr     slots
        bcc     next
        beq     last
        inx
        cpy     #LIST_SIZE
        beq     full
        sta     listed_moves, y
        iny
        bcc     next
last:   sty     list_end
        jsr     list_move
        lda     listing_cost, x
        spend_a
        ldx     lane
done:   ldy     trail
        rts
.endproc

; In: A the contacts.  Clobbers: A, X, Y, tmp1-4, ptr1-3.
.proc list_quiet_walls
        ldx     #$FF
        stx     flip
        cmp     #1
        beq     list_walls
        inx
        beq     list_walls
.endproc

; In and clobbers: as list_quiet_walls.
.proc list_cutting_walls
        ldx     #0
        stx     flip
.endproc                                ; falls through

; In: A the contacts, X the border, flip.  Clobbers: A, X, Y, tmp1-4, ptr1-3.
; About 500 cycles, and more for each file with a wall to list.
.proc list_walls
        sta     contacts_needed
        stx     border
        spend   WORK_PER_LIST
        ldx     #0
        lda     #FIRST_VERTICAL
        ldy     #8
        cpx     mover
        bne     :+
        ldx     #BOARD_SIZE
        lda     #FIRST_VERTICAL + 7 * 8 - BOARD_SIZE
        ldy     #<-8
:       sta     first_wall
        sty     stride
        stx     first_lane
        txa
        clc
        adc     #8
        sta     end_lane
        ldy     ply
        lda     _other_trail, y
        tay

file:   lda     _trail_ahead, y
        ora     _trail_ahead + 1, y
        eor     flip
        bne     horizontal
        lda     _trail_across, y
        ora     flip
        beq     next
        bne     vertical
horizontal:
        and     fast_ahead, x
        and     fast_ahead + 1, x
        and     free_slots, x
        beq     vertical
        jsr     list_horizontal
vertical:
        lda     _trail_across, y
        lsr
        ora     _trail_across, y
        eor     flip
        beq     next
        sta     slots
        lda     fast_across, x
        sec
        ror
        and     fast_across, x
        and     free_slots, x
        and     slots
        beq     next
        jsr     list_vertical
next:   iny
        inx
        cpx     end_lane
        bne     file
        rts
.endproc
