; Shortest distances for four players. The twin of probe.c, and of shortest_distance in
; quoridor/rules/wave.c, whose header explains the wave. One loop serves every player's lanes.

        .export _probed_player, _shortest_distance, _distance_from, _distance_past, _toggle_lanes
        .import _position, _move_file, _move_rank, _bit_at
        .importzp tmp1, tmp2, tmp3, tmp4, ptr1, ptr2

BOARD_SIZE       = 9
SQUARE_COUNT     = 81
FIRST_HORIZONTAL = 145
NO_ROUTE         = 255
PAWN_COUNT       = 4
BLUE             = 2
LANE_COUNT       = PAWN_COUNT * BOARD_SIZE

pawn        = _position
open_ahead  = pawn + 2 * PAWN_COUNT + 1 + SQUARE_COUNT
open_across = open_ahead + LANE_COUNT

        .bss
_probed_player: .res 1
                .res 1                  ; takes the spill from the first lane
pending:        .res LANE_COUNT + 1
unseen:         .res LANE_COUNT

        .rodata
first_lane_of:  .byte 0, BOARD_SIZE, 2 * BOARD_SIZE, 3 * BOARD_SIZE
pair_at:        .byte $03, $06, $0C, $18, $30, $60, $C0, $80

        .code

player      = tmp1
wall        = tmp2
distance    = tmp3
idle_rounds = tmp4
round_lane  = ptr1                      ; where this round begins
lanes_end   = ptr1 + 1
round_swap  = ptr2                      ; turns round_lane from even lanes to odd, and back

; Finds a square or a wall's name in the lanes of `player`.
; In: X the move.  Out: X its lane, A its rank or file across the lanes.  Clobbers: Y.
.proc locate
        lda     player
        lsr
        lda     _move_file, x
        ldy     _move_rank, x
        bcc     has_line
        tya
        ldy     _move_file, x
        clc
has_line:
        ldx     player
        adc     first_lane_of, x
        tax
        tya
        rts
.endproc

; Toggles `wall` in the lanes of `player`.  Clobbers: A, X, Y.
.proc toggle_for_player
        ldx     wall
        jsr     locate
        ldy     player
        cpy     #BLUE
        bcc     has_slot
        eor     #7
has_slot:
        tay
        lda     wall
        cmp     #FIRST_HORIZONTAL
        lda     player
        adc     #0                      ; odd if the wall lies across the player's way
        lsr
        bcs     across
        lda     pair_at, y
        eor     open_across, x
        sta     open_across, x
        rts
across: lda     _bit_at, y
        eor     open_ahead, x
        sta     open_ahead, x
        lda     _bit_at, y
        eor     open_ahead + 1, x
        sta     open_ahead + 1, x
        rts
.endproc

; void toggle_lanes(Move wall).  Clobbers: A, X, Y, tmp1, tmp2.
.proc _toggle_lanes
        sta     wall
        lda     #PAWN_COUNT - 1
        sta     player
next:   jsr     toggle_for_player
        dec     player
        bpl     next
        rts
.endproc

; uint8_t distance_past(Move wall).  Clobbers: as wave, and tmp1, tmp2.
.proc _distance_past
        sta     wall
        lda     _probed_player
        sta     player
        jsr     toggle_for_player
        lda     player
        jsr     _shortest_distance
        pha
        jsr     toggle_for_player
        pla
        ldx     #0
        rts
.endproc

; uint8_t shortest_distance(uint8_t player).  Clobbers: as wave, and tmp1.
.proc _shortest_distance
        sta     player
        tay
        ldx     pawn, y
        jmp     wave
.endproc

; uint8_t distance_from(uint8_t square).  Clobbers: as wave, and tmp1.
.proc _distance_from
        tax
        lda     _probed_player
        sta     player
        ; Falls into wave.
.endproc

; In: X a square, `player`.  Out: A the distance, X 0.  Clobbers: Y, tmp3, tmp4, ptr1, ptr2.
.proc wave
        jsr     locate
        ldy     player
        cpy     #BLUE
        bcs     has_distance
        eor     #$FF
        adc     #BOARD_SIZE             ; 8 - A
has_distance:
        sta     distance
        cmp     #0
        bne     start
        tax
        rts

start:  stx     round_lane
        ldx     first_lane_of, y
        lda     #0
    .repeat ::BOARD_SIZE, line
        sta     pending + line, x
    .endrepeat
        lda     #$FF
    .repeat ::BOARD_SIZE, line
        sta     unseen + line, x
    .endrepeat
        txa
        clc
        adc     #BOARD_SIZE
        sta     lanes_end
        stx     round_swap
        inx
        txa
        eor     round_swap
        sta     round_swap

        lda     #BOARD_SIZE - 1
        sec
        sbc     distance
        tax
        lda     _bit_at, x
        ldx     round_lane
        sta     pending, x
        txa
        eor     first_lane_of, y
        and     #1
        clc
        adc     first_lane_of, y
        sta     round_lane
        bcc     flood                   ; always: the first round holds only the pawn's lane

next_round:
        inc     distance
        dec     idle_rounds
        bmi     is_sealed
        lda     round_lane
        eor     round_swap
        sta     round_lane
        tax
flood:  lda     pending, x
        and     unseen, x
        beq     next_lane
        and     open_ahead, x
        clc
        adc     open_ahead, x
        bcs     arrived
        eor     open_ahead, x
        ora     pending, x
        and     unseen, x
        tay                             ; the squares reached
        eor     unseen, x
        sta     unseen, x
        tya
        and     open_across - 1, x
        ora     pending - 1, x
        sta     pending - 1, x
        tya
        and     open_across, x
        ora     pending + 1, x
        sta     pending + 1, x
        tya
        lsr
        and     open_ahead, x
        sta     pending, x
        lda     #2
        sta     idle_rounds
next_lane:
        inx
        inx
        cpx     lanes_end
        bcc     flood
        bcs     next_round

arrived:
        lda     distance
        ldx     #0
        rts
is_sealed:
        lda     #NO_ROUTE
        ldx     #0
        rts
.endproc
