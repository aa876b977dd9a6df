; What the engine's assembly twins share. Most of their entries take the ply in X.

        .include "../rules/core.inc"

PLY_COUNT = MAX_PLY + 1

        .struct EngineStatus
best        .byte
score       .byte
depth       .byte
progress    .byte
nodes       .word
        .endstruct

        .globalzp _ply, _work_units
        .global _own_distance, _other_distance, _own_trail, _other_trail, _own_exit, _other_exit
        .global _node_depth, _node_alpha, _node_move, _node_step
        .global _trail_ahead, _trail_across, has_setting, picks_cutting_walls
        .global _correction, _is_judged, _wave_exit

ply = _ply

; Adds A to the work meter.
.macro  spend_a
        .local  done
        clc
        adc     _work_units
        sta     _work_units
        bcc     done
        inc     _work_units + 1
done:
.endmacro

.macro  spend   units
        lda     #units
        spend_a
.endmacro

; Takes the other player's score in A and the ply in X. Sets the carry unless the mover beats alpha.
.macro  compare_alpha
        clc
        adc     _node_alpha, x
.endmacro

; Turns the score in A round.
.macro  negate
        eor     #$FF
        clc
        adc     #1
.endmacro
