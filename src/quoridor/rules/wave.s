; Shortest distance. The twin of wave.c.

        .include "core.inc"
        .export _shortest_distance, _trace_trail, _wave_floods, _trail_ahead, _trail_across
        .export _wave_exit
        .export wave, trace_bypass, copy_lanes

        .zeropage
pending:        .res BOARD_SIZE
unseen:         .res BOARD_SIZE
fast_ahead:     .res LANE_COUNT
fast_across:    .res LANE_COUNT

; No array crosses a page, which would cost a cycle at each use.
        .segment "PAGES"
        .align  256
flood_lane:     .res MAX_ROUTE
flood_seeds:    .res MAX_ROUTE
flood_reach:    .res MAX_ROUTE
first_lane:     .res 1
_wave_floods:   .res 1
_wave_exit:     .res 1
        .align  256
_trail_ahead:   .res TRAIL_COUNT * BOARD_SIZE
        .align  256
_trail_across:  .res TRAIL_COUNT * BOARD_SIZE

        .segment "TABLES"
        .align  256
half:   .res    256                     ; a shift that leaves the carry alone

; Filled at the start, since it would not pack. Clobbers A and X.
        .segment "ONCE"
        .constructor fill_half
.proc fill_half
        ldx     #0
next:   txa
        lsr
        sta     half, x
        inx
        bne     next
        rts
.endproc

        .code

distance      = tmp1
floods_before = tmp2

; Floods one file if it has seeds. Y counts the floods, and the carry stays clear.
.macro  flood   first, file
        .local  short, idle
        lda     pending + file
        and     unseen + file
        beq     idle
        sta     flood_seeds, y
        and     fast_ahead + first + file
        adc     fast_ahead + first + file
        eor     fast_ahead + first + file
        ora     pending + file
        and     unseen + file
        sta     flood_reach, y
        bcc     short
        lda     #first + file
        jmp     arrived
short:  tax
        eor     unseen + file
        sta     unseen + file
    .if file <> 0
        txa
        and     fast_across + first + file - 1
        ora     pending + file - 1
        sta     pending + file - 1
    .endif
    .if file <> ::BOARD_SIZE - 1
        txa
        and     fast_across + first + file
        ora     pending + file + 1
        sta     pending + file + 1
    .endif
        lda     half, x
        and     fast_ahead + first + file
        sta     pending + file
        lda     #first + file
        sta     flood_lane, y
        iny
idle:
.endmacro

; Each player has a copy of the loop, so that no lane needs an index. Takes the pawn's square in Y
; and the ranks that it has to go in X.
.macro  spread  first
        .local  even_files, odd_files, is_sealed
        stx     distance
        lda     #first
        sta     first_lane
        lda     bit_from_top - 1, x
        ldx     _move_file, y
        sta     pending, x
        ldy     #0
        sty     floods_before
        txa
        lsr
        bcc     even_files
        clc
        jmp     odd_files
even_files:
    .repeat 5, pair
        flood   first, 2 * pair
    .endrepeat
        inc     distance
odd_files:
    .repeat 4, pair
        flood   first, 2 * pair + 1
    .endrepeat
        inc     distance
        cpy     floods_before
        beq     is_sealed
        sty     floods_before
        clc
        jmp     even_files
is_sealed:
        lda     #NO_ROUTE
        jmp     done
.endmacro

; Renews one player's fast lanes.  In: X the player.  Clobbers: A, Y, tmp1.
.proc copy_lanes
        stx     tmp1
        lda     first_lane_of, x
        tax
        ldy     #BOARD_SIZE
:       lda     open_ahead, x
        sta     fast_ahead, x
        lda     open_across, x
        sta     fast_across, x
        inx
        dey
        bne     :-
        ldx     tmp1
        rts
.endproc

; In: A the player.  Out: A the distance.  Clobbers: X, Y, tmp1-2.
.proc _shortest_distance
        tax
        jsr     copy_lanes
        jsr     wave
        ldx     #0
        rts
.endproc

; In: X the player, whose fast lanes are up to date.
; Out: A the distance, Y and wave_floods the floods, wave_exit.  Clobbers: X, tmp1-2.
; 181 to 7,186 cycles, 1,279 on average.
.proc wave
        lda     #0
    .repeat ::BOARD_SIZE, file
        sta     pending + file
    .endrepeat
        lda     #$FF
    .repeat ::BOARD_SIZE, file
        sta     unseen + file
    .endrepeat
        dex
        beq     blue
        ldy     pawn + RED
        eor     _move_rank, y
        clc
        adc     #BOARD_SIZE             ; 8 - rank
        beq     home
        tax
        jmp     spread_red
blue:   ldy     pawn + BLUE
        ldx     _move_rank, y
        bne     spread_blue
home:   lda     #0
        tay
        beq     done

arrived:
        sta     _wave_exit
        sta     flood_lane, y
        iny
        lda     distance
done:   sty     _wave_floods
        rts

spread_blue:
        spread  BOARD_SIZE
spread_red:
        spread  0
.endproc

; As its twin.  Clobbers: A, X, Y, tmp1-4, ptr1.  362 to 2,523 cycles, 927 on average.
.proc trace_bypass
        lda     #BYPASS_TRAIL
        sec
        bcs     trace                   ; always
.endproc

; As its twin.  Clobbers: A, X, Y, tmp1-4, ptr1.
.proc _trace_trail
        clc
.endproc                                ; falls through

; Walks back through the floods. Y is the flood, and the route has got to bit `square` of `lane`.
; In: A the trail, the carry set to turn aside early.  Clobbers: A, X, Y, tmp1-4, ptr1.
.proc trace
square  = tmp1
lane    = tmp2
index   = tmp3                          ; of the lane in the trail
seeds   = tmp4
sources = ptr1                          ; the ranks that a step to the square can come from
turns_early = ptr1 + 1                  ; in bit 7

        ror     turns_early
        tax
        ldy     _wave_floods
        dey
        clc
        adc     flood_lane, y
        sec
        sbc     first_lane
        sta     index
        lda     #0
    .repeat ::BOARD_SIZE, file
        sta     _trail_ahead + file, x
        sta     _trail_across + file, x
    .endrepeat
        lda     flood_lane, y
        sta     lane
        ldx     index
        lda     #$80
        sta     square
        sta     _trail_ahead, x

to_seed:
        lda     flood_seeds, y
        bit     turns_early
        bpl     has_seeds
        ldx     lane
        lda     flood_reach, y
        and     fast_ahead, x
        asl
        eor     #$FF
        and     flood_seeds, y
        ldx     index
has_seeds:
        bit     square
        bne     at_seed
        sta     seeds
        lda     square
:       lsr
        bit     seeds
        beq     :-
        sta     seeds
        lda     square
        sec
        sbc     seeds                   ; a bit for each step from the seed to the square
        ora     _trail_ahead, x
        sta     _trail_ahead, x
        lda     seeds
        sta     square
at_seed:
        tya
        beq     done
        lda     square
        asl
        ora     square
        sta     sources
        ldx     lane

earlier:
        dey
        lda     flood_reach, y
        and     sources
        beq     earlier
        txa
        sec
        sbc     flood_lane, y
        beq     from_ahead
        cmp     #1
        beq     from_west
        cmp     #<-1
        bne     earlier

        lda     flood_reach, y
        and     square
        and     fast_across, x
        beq     earlier
        ldx     index
        ora     _trail_across, x
        sta     _trail_across, x
        inx
        stx     index
        inc     lane
        jmp     to_seed

done:   rts

from_west:
        lda     flood_reach, y
        and     square
        and     fast_across - 1, x
        beq     earlier
        dec     lane
        dec     index
        ldx     index
        ora     _trail_across, x
        sta     _trail_across, x
        jmp     to_seed

from_ahead:
        lda     flood_reach, y
        lsr
        and     square
        and     fast_ahead, x
        beq     earlier
        ldx     index
        ora     _trail_ahead, x
        sta     _trail_ahead, x
        asl     square
        jmp     to_seed
.endproc
