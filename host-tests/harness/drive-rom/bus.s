; The serial bus, at about the pace of a 1541.

        .include "drive.inc"

        .export serve_attention, _secondary, _is_last, _given
        .import idle, attention_pending, _dos_take, _dos_give, _dos_given, _dos_address

LISTEN          = $20
TALK            = $40
SECONDARY       = $60
NOBODY          = 31
JUMPERS         = $60

; In rounds of 5 cycles
BIT_SETTING     = 9
BIT_HOLDING     = 11
BYTE_FETCHING   = 10
DOUBLE_SPEED_ROUNDS = 8
; In rounds of about 30
LAST_BYTE_SILENCE = 7

        .zeropage
run:            .res 2

        .bss
_given:         .res 2          ; dos_give's bytes
run_length:     .res 1
sent:           .res 1
_secondary:     .res 1
_is_last:       .res 1
role:           .res 1          ; LISTEN, TALK or 0
attention:      .res 1          ; ATN as it should be, in bit 7
byte:           .res 1

        .code

; Out: A = the port, with ATN as it was. Does not return if ATN has changed.
.proc read_lines
        lda BUS
        cmp BUS
        bne read_lines
        eor attention
        bmi changed
        rts
changed:
        bit attention
        bmi attention_ended
.endproc

.proc serve_attention
        sei
        ldx #STACK_TOP
        txs
        lda #0
        sta attention_pending
        sta role
        lda #$80
        sta attention
        lda #ATN_FLAG
        sta BUS_FLAGS
        lda #DATA_OUT | ATN_ANSWER
        sta BUS
        jsr receive
        pha
        lda BUS
        and #JUMPERS
        asl a
        asl a
        rol a
        rol a
        ora #8
        sta byte
        pla
        eor byte
        cmp #LISTEN
        beq addressed
        cmp #TALK
        beq addressed
        eor byte
        and #NOBODY
        cmp #NOBODY
        beq wait
        lda #ATN_ANSWER         ; it is for another device
        sta BUS
        bne wait
addressed:
        sta role
        jsr receive
        sta _secondary
wait:   jsr read_lines
        jmp wait
.endproc

.proc attention_ended
        ldx #STACK_TOP
        txs
        lda #0
        sta attention
        lda BUS
        and #DATA_OUT
        sta BUS
        jsr report_sent
        lda role
        beq leave
        cmp #TALK
        beq talk
        cli
        jsr _dos_address
        tax
        beq leave
listen: sei
        jsr receive
        cli
        jsr _dos_take
        jmp listen
.endproc

leave:  jmp idle

; With nothing to say it lets go of the bus, and so it does after a read error.
.proc talk
        lda #CLOCK_OUT
        sta BUS
        ldx #20
        jsr pause
next_run:
        cli
        jsr report_sent
        jsr _dos_give
        sei
        sta run_length
        tax
        beq leave
        lda _given
        sta run
        lda _given + 1
        sta run + 1
next:   cli
        ldx #BYTE_FETCHING
        jsr pause
        sei
        ldy sent
        lda (run),y
        sta byte
        jsr read_lines
        lda #0
        sta BUS
        jsr await_data_high
        lda _is_last
        beq send
        iny
        cpy run_length
        bne send
        jsr await_data_low
send:   lda #CLOCK_OUT
        sta BUS
        jsr await_data_high
        ldy #8
one_bit:
        ldx #BIT_SETTING
        jsr pause
        lsr byte
        lda #CLOCK_OUT
        bcs set
        ora #DATA_OUT
set:    sta BUS
        ldx #2
settle: dex
        bne settle
        and #DATA_OUT
        sta BUS
        ldx #BIT_HOLDING
        jsr pause
        lda #CLOCK_OUT
        sta BUS
        dey
        bne one_bit
        jsr await_data_low
        inc sent
        lda sent
        cmp run_length
        bne next
        jmp next_run
.endproc

.proc report_sent
        lda sent
        ldx #0
        stx sent
        jmp _dos_given
.endproc

; Out: A
.proc receive
        jsr await_clock_high
        lda BUS
        and #ATN_ANSWER
        tay
        sta BUS
others: jsr read_lines          ; every listener must be ready
        and #DATA_IN | CLOCK_IN
        cmp #DATA_IN
        beq others
        ldx #LAST_BYTE_SILENCE
        lda BUS_PORT_A
        beq silence
        ldx #2 * LAST_BYTE_SILENCE
silence:
        jsr read_lines
        and #CLOCK_IN
        bne bits
        dex
        bne silence
        tya
        ora #DATA_OUT
        sta BUS
        ldx #12
        jsr pause
        sty BUS
        jsr await_clock_low
bits:   ldx #8
one_bit:
        lda BUS                 ; a bit may stand for only 20 microseconds
        eor #DATA_IN
        lsr a
        and #CLOCK_IN / 2
        bne one_bit
        ror byte
        jsr await_clock_low
        dex
        bne one_bit
        tya
        ora #DATA_OUT
        sta BUS
        lda byte
        rts
.endproc

.macro await name, line, branch
name:   jsr read_lines
        and #line
        branch name
        rts
.endmacro

        await await_clock_low, CLOCK_IN, beq
        await await_clock_high, CLOCK_IN, bne
        await await_data_low, DATA_IN, beq
        await await_data_high, DATA_IN, bne

.proc pause
        lda BUS_PORT_A
        beq round
        txa                     ; at 2 MHz
        asl a
        adc #DOUBLE_SPEED_ROUNDS
        tax
round:  dex
        bne round
        rts
.endproc
