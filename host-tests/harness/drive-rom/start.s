; Power-on, the interrupt, and the idle loop.

        .include "drive.inc"

        .export idle, attention_pending, _settings
        .export _jobs : absolute = JOBS, _job_places : absolute = JOB_PLACES
        .export _disk_changed : absolute = DISK_CHANGED, _command = COMMAND, _buffers = BUFFERS
        .export _mechanism = MECHANISM
        .import serve_attention, controller_tick, controller_start, half_step_out, half_step_in
        .import _dos_start, _dos_run_command, _command_waits
        .import __C_STACK_START__, __C_STACK_SIZE__, __VARIABLES_START__, __VARIABLES_SIZE__
        .importzp sp, ptr1, tmp1

BUMP_STEPS      = 92            ; a whole turn of the phases, and past the stop from anywhere
DEAF_STEPS      = 196           ; of 5 ms: a 1541 tests its memory for a second

        .segment "SETTINGS"
_settings:
half_track:     .byte 2 * 18
                .byte 0
port_a:         .byte 0
late_steps:     .byte 0

        .segment "MODEL"        ; the end of the power-on message
        .byte "154", '1' | $80

        .segment "VECTORS"
        .word reset, reset, interrupt

        .bss
attention_pending: .res 1

        .code

.proc reset
        sei
        cld
        ldx #STACK_TOP
        txs
        lda #DATA_OUT           ; until it is ready
        sta BUS
        lda #DATA_OUT | CLOCK_OUT | ATN_ANSWER
        sta BUS_DIRECTION
        lda #$FF
        sta PORT_A_DIRECTION
        lda #0
        sta BUS_PORT_A
        jsr fill_with_noise
        jsr clear_variables
        jsr controller_start
        jsr place_head
        lda port_a
        sta BUS_PORT_A

        lda #1                  ; an ATN that fell before now is forgotten
        sta BUS_CONTROL
        lda #$80 | ATN_FLAG
        sta BUS_FLAGS
        sta BUS_ENABLE
        jsr empty_c_stack
        jsr _dos_start
.endproc

.proc idle
        ldx #STACK_TOP
        txs
        cli
        lda #0
        sta BUS
        lda _command_waits
        beq wait
        jsr empty_c_stack
        jsr _dos_run_command
        sta ptr1
        stx ptr1 + 1
        txa
        beq wait
        jsr execute             ; the lines stay as that code leaves them
wait:   cli
        lda attention_pending
        beq wait
        jsr empty_c_stack
        jmp serve_attention
execute:
        jmp (ptr1)
.endproc

.proc empty_c_stack
        lda #<(__C_STACK_START__ + __C_STACK_SIZE__)
        sta sp
        lda #>(__C_STACK_START__ + __C_STACK_SIZE__)
        sta sp + 1
        rts
.endproc

; So that nothing can count on what the buffers or the zero page hold.
.proc fill_with_noise
        ldx #0
next:   asl a
        adc #$3B
        sta $00,x
        .repeat ::BUFFER_COUNT + 1, page
        eor #$5D + 22 * page
        sta COMMAND + $100 * page,x
        .endrepeat
        inx
        bne next
        rts
.endproc

.proc clear_variables
        lda #0
        ldx #<__VARIABLES_SIZE__
variable:
        sta __VARIABLES_START__ - 1,x
        dex
        bne variable
        ldx #HEAD_TRACK
job:    sta JOBS,x
        dex
        bpl job
        rts
.endproc

; Spends the deaf second moving the head to where the test wants it.
.proc place_head
        lda #0
        sta tmp1
step:   lda tmp1
        sec
        sbc #BUMP_STEPS
        bcs inward
        jsr half_step_out
        jmp pause
inward: adc #1                  ; and the carry: the stop is at half track 2
        cmp half_track
        bcs pause
        jsr half_step_in
pause:  jsr wait_a_step
        inc tmp1
        lda tmp1
        cmp #DEAF_STEPS
        bne step
        lda late_steps
        beq done
late:   jsr wait_a_step
        sec
        sbc #1
        bne late
done:   rts
.endproc

.proc wait_a_step
        ldy #4
        ldx #240
delay:  dex
        bne delay
        dey
        bne delay
        rts
.endproc

.proc interrupt
        pha
        txa
        pha
        tya
        pha
        lda BUS_FLAGS
        and #ATN_FLAG
        beq tick
        sta attention_pending
        sta BUS_FLAGS
tick:   bit TICK_FLAGS
        bvc done
        jsr controller_tick
done:   pla
        tay
        pla
        tax
        pla
        rti
.endproc
