; The twin of wall_list.c. All masks are as the player not to move sees them.

        .include "engine.inc"
        .export listed_moves, list_move, list_cutting_walls, list_quiet_walls
        .exportzp list_end

        .zeropage
list_end:       .res 1
first_lane:     .res 1
last_lane:      .res 1
trail:          .res 1

        .segment "PAGES"
        .align  256
listed_moves:   .res LIST_SIZE

        .rodata
; From a file's first wall to its others, by their bit: in red's lanes, and then in blue's.
rank_offset:
    .repeat 16, bit
        .byte   8 * .min(bit, 15 - bit)
    .endrepeat

        .code

contacts_needed = tmp1
flip            = tmp2                  ; $FF to list the walls that miss the trail
border          = tmp3                  ; $FF if it is no contact
slots           = tmp4
first           = ptr1                  ; the points that nothing touches, along the walls
middle          = ptr1 + 1
last            = ptr2
first_bit       = ptr2 + 1              ; in rank_offset, less 1
lane            = ptr3 + 1
kind            = ptr4                  ; 0 for vertical walls, SLOT_COUNT for horizontal
first_wall      = ptr3                  ; less the lane and 1: the file's first vertical wall

; In: A the move.  Clobbers: Y.  29 cycles.
.proc list_move
        ldy     list_end
        cpy     #LIST_SIZE
        beq     full
        sta     listed_moves, y
        inc     list_end
full:   rts
.endproc

; In: X a lane.  Out: A the points that no wall touches, in the lane so many files on.
.macro  untouched files
        lda     fast_across + files, x
        sec
        ror
        and     fast_across + files, x
        and     fast_ahead + files, x
        and     fast_ahead + files + 1, x
.endmacro

; In: A the slots, X their lane, Y its index in the trail.  Clobbers: A, first, middle, last, slots.
; 93 to 372 cycles, 168 on average.
.proc list_horizontal
        sty     trail
        ldy     #SLOT_COUNT
        sty     kind
        ldy     contacts_needed
        beq     list_file
        sta     slots
        untouched 0
        sta     middle
        lda     border
        cpx     first_lane
        beq     has_first
        untouched -1
has_first:
        sta     first
        lda     border
        cpx     last_lane
        beq     keep_contacts
        untouched 1
        jmp     keep_contacts
.endproc

; In and clobbers: as list_horizontal.  93 to 315 cycles, 165 on average.
.proc list_vertical
        sty     trail
        ldy     #0
        sty     kind
        ldy     contacts_needed
        beq     list_file
        sta     slots
        untouched 0
        sta     middle
        ldy     border
        cpy     #1
        rol
        sta     first
        lda     middle
        cpy     #1
        ror
        ldy     contacts_needed
.endproc                                ; falls through

; Keeps the slots that have enough contacts.  In: A last, first, middle, slots, Y contacts_needed.
.proc keep_contacts
        dey
        beq     one
        sta     last
        ora     first
        and     middle
        sta     middle
        lda     first
        and     last
        ora     middle
        jmp     keep
one:    and     first
        and     middle
keep:   eor     #$FF
        and     slots
        beq     end_file
.endproc                                ; falls through

; In: A the slots, not 0; X the lane; kind.  Out: Y from `trail`.  Clobbers: A, slots, kind.
.proc list_file
        ldy     list_end
        cpy     #LIST_SIZE - 8 + 1
        bcs     end_file
        sta     slots
        stx     lane
        txa
        adc     first_wall
        adc     kind
        sta     kind
        ldx     first_bit
        lda     slots
slot:   inx
        lsr
        bcc     slot
        sta     slots
        lda     rank_offset, x
        adc     kind                    ; the carry makes up the 1
        sta     listed_moves, y
        iny
        lda     slots
        bne     slot
        sty     list_end
        ldx     lane
.endproc                                ; falls through

.proc end_file
        ldy     trail
        rts
.endproc

; In: A the contacts.  Clobbers: A, X, Y, tmp1-4, ptr1-4.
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

; In: A the contacts, X the border, flip.  Clobbers: A, X, Y, tmp1-4, ptr1-4.
.proc list_walls
        sta     contacts_needed
        stx     border
        lda     list_end
        pha
        ldx     #0
        lda     #FIRST_VERTICAL - 1
        ldy     #<-1
        cpx     mover
        bne     :+
        ldx     #BOARD_SIZE
        lda     #FIRST_VERTICAL - 1 - BOARD_SIZE
        ldy     #8 - 1
:       sta     first_wall
        sty     first_bit
        stx     first_lane
        txa
        clc
        adc     #7
        sta     last_lane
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
        cpx     last_lane
        inx
        bcc     file

        .assert WORK_PER_LISTED = 8 .and WORK_PER_LIST .mod 8 = 0, error, "the list's price"
        pla
        eor     #$FF
        adc     list_end                ; with the carry: how many were listed
        clc
        adc     #WORK_PER_LIST / 8
        ldx     #0
        stx     slots
    .repeat 3
        asl
        rol     slots
    .endrepeat
        adc     _work_units
        sta     _work_units
        lda     slots
        adc     _work_units + 1
        sta     _work_units + 1
        rts
.endproc
