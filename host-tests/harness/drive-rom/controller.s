; The motor, the head and the queue of jobs, with a 1541's delays. It runs in the interrupt.

        .include "drive.inc"

        .export controller_start, controller_tick, half_step_in, half_step_out
        .import encode, decode, decode_byte, encode_byte, start_raw
        .importzp raw, plain

TICK_CYCLES     = 58 * 256
SPIN_UP_TICKS   = 60
SETTLING_TICKS  = 5
IDLE_TICKS      = 255
SYNC_TRIES      = 90
HEADER_GAP      = 9
SYNC_BYTES      = 5
HEADER_MARK     = $08
DATA_MARK       = $07
RAW_HEADER_MARK = $52

JOB_WRITE       = $90
JOB_SEEK        = $B0

.enum
        DONE = 1
        NO_HEADER
        NO_SYNC
        NO_DATA
        BAD_DATA
        PROTECTED = 8
        WRONG_DISK = 11
.endenum

        .zeropage
header:         .res 6          ; the mark, the checksum, the sector, the track and the ID backwards
job:            .res 1
tries:          .res 1
stack:          .res 1

        .bss
busy_ticks:     .res 1
idle_ticks:     .res 1
half_steps:     .res 1          ; inward, signed
last_sensor:    .res 1

        .code

.proc controller_start
        lda #0
        sta MECHANISM
        lda #$6F
        sta MECHANISM_DIRECTION
        lda #IDLING
        sta HEAD_CONTROL
        lda #$41
        sta TICK_CONTROL
        lda #<TICK_CYCLES
        sta TICK_TIMER
        lda #>TICK_CYCLES
        sta TICK_TIMER + 1
        lda #$C0
        sta TICK_ENABLE
        rts
.endproc

half_step_in:
        ldx MECHANISM
        inx
        jmp set_phase
half_step_out:
        ldx MECHANISM
        dex
set_phase:
        txa
        eor MECHANISM
        and #STEPPER
        eor MECHANISM
        sta MECHANISM
        rts

.proc controller_tick
        tsx
        stx stack
        lda TICK_TIMER
        lda MECHANISM           ; a disk shades the sensor on its way in or out
        and #UNPROTECTED
        cmp last_sensor
        sta last_sensor
        beq move
        lda #1
        sta DISK_CHANGED
move:   lda half_steps
        beq settle
        bmi outward
        dec half_steps
        jmp half_step_in
outward:
        inc half_steps
        jmp half_step_out
settle: lda busy_ticks
        beq next_job
        dec busy_ticks
        rts
.endproc

.proc next_job
        ldx #BUFFER_COUNT - 1
find:   lda JOBS,x
        bmi found
        dex
        bpl find
        lda #IDLING
        sta HEAD_CONTROL
        lda #>TICK_CYCLES
        sta TICK_TIMER + 1
        dec idle_ticks
        bne done
        lda MECHANISM
        and #<~MOTOR
        sta MECHANISM
done:   rts

found:  stx job
        lda #IDLE_TICKS
        sta idle_ticks
        lda MECHANISM
        and #MOTOR
        bne spinning
        lda MECHANISM
        ora #MOTOR
        sta MECHANISM
        lda #SPIN_UP_TICKS
        sta busy_ticks
        rts

spinning:
        txa
        asl a
        tax
        lda JOB_PLACES,x
        ldy HEAD_TRACK
        beq on_track
        cmp HEAD_TRACK
        beq on_track
        tay
        sec
        sbc HEAD_TRACK
        sty HEAD_TRACK
        asl a
        sta half_steps
        lda #SETTLING_TICKS
        sta busy_ticks
        rts

on_track:
        jsr set_density
        lda #READING
        sta HEAD_CONTROL
        jsr read_any_header
        lda header + 3
        sta HEAD_TRACK
        lda job
        asl a
        tay
        lda JOB_PLACES,y
        cmp HEAD_TRACK
        bne next_job
        ldx job
        lda JOBS,x
        cmp #JOB_SEEK
        beq take_id
        lda header + 5
        cmp DISK_ID
        bne wrong_disk
        lda header + 4
        cmp DISK_ID + 1
        bne wrong_disk
        lda JOB_PLACES + 1,y
        jsr encode_header
        ldx job
        lda JOBS,x
        cmp #JOB_WRITE
        bne read_sector
        jmp write_sector
wrong_disk:
        lda #WRONG_DISK
        bne finish
take_id:
        lda header + 5
        sta DISK_ID
        lda header + 4
        sta DISK_ID + 1
        lda #DONE
.endproc

; In: A = the job's result
finish: ldx job
        sta JOBS,x
        ldx stack
        txs
        jmp next_job

.proc read_sector
        jsr point_at_buffer
        jsr find_header
        jsr await_sync
        ldy #0
main:   bvc *
        clv
        lda HEAD
        sta (plain),y
        iny
        bne main
        ldy #<OVERFLOW
rest:   bvc *
        clv
        lda HEAD
        sta OVERFLOW & $FF00,y
        iny
        bne rest
        lda plain
        ldx plain + 1
        jsr start_raw
        jsr decode_byte
        cmp #DATA_MARK
        beq is_data
        lda #NO_DATA
        bne finish
is_data:
        jsr decode
        beq good
        lda #BAD_DATA
        bne finish
good:   lda #DONE
        bne finish
.endproc

; The sector is read back, which checks it and decodes the buffer again.
.proc write_sector
        lda MECHANISM
        and #UNPROTECTED
        bne writable
        lda #PROTECTED
        jmp finish
writable:
        jsr point_at_buffer
        lda #<OVERFLOW
        ldx #>OVERFLOW
        jsr start_raw
        lda #DATA_MARK
        jsr encode_byte
        jsr encode
        jsr find_header
        ldx #HEADER_GAP + 2     ; and the end of the header
gap:    bvc *
        clv
        dex
        bne gap
        lda #$FF
        sta HEAD_DIRECTION
        sta HEAD
        lda #WRITING
        sta HEAD_CONTROL
        ldx #SYNC_BYTES
sync:   bvc *
        clv
        dex
        bne sync
        ldy #<OVERFLOW
first:  lda OVERFLOW & $FF00,y
        bvc *
        clv
        sta HEAD
        iny
        bne first
rest:   lda (plain),y
        bvc *
        clv
        sta HEAD
        iny
        bne rest
        bvc *
        lda #READING
        sta HEAD_CONTROL
        sty HEAD_DIRECTION
        jmp read_sector
.endproc

.proc point_at_buffer
        lda job
        clc
        adc #>BUFFERS
        sta plain + 1
        lda #0
        sta plain
        rts
.endproc

; In: A = the track
.proc set_density
        ldx #3
zone:   cmp zone_ends,x
        bcc set
        dex
        bne zone
set:    lda MECHANISM
        and #<~DENSITY
        ora densities,x
        sta MECHANISM
        rts
zone_ends:
        .byte 0, 31, 25, 18
densities:
        .byte $00, $20, $40, $60
.endproc

; Until the head's track is known, each density is tried in turn. Out: header
.proc read_any_header
        lda #SYNC_TRIES
        sta tries
next:   jsr count_try
        lda HEAD_TRACK
        bne known
        lda tries
        and #3
        bne known
        lda MECHANISM
        clc
        adc #$20
        sta MECHANISM
known:  jsr await_sync
        ldx #0
byte:   bvc *
        clv
        lda HEAD
        sta RAW_HEADER,x
        inx
        cpx #8
        bne byte
        lda RAW_HEADER
        cmp #RAW_HEADER_MARK
        bne next
        lda #RAW_HEADER
        ldx #0
        jsr start_raw
        ldy #0
field:  jsr decode_byte
        sta header,y
        iny
        cpy #6
        bne field
        jsr header_checksum
        cmp header + 1
        bne next
        lda HEAD_TRACK
        bne done
        lda header + 3
        jsr set_density
done:   rts
.endproc

.proc header_checksum
        lda header + 2
        eor header + 3
        eor header + 4
        eor header + 5
        rts
.endproc

; In: A = the sector; header has the rest
.proc encode_header
        sta header + 2
        jsr header_checksum
        sta header + 1
        lda #RAW_HEADER
        ldx #0
        jsr start_raw
        ldy #0
field:  lda header,y
        jsr encode_byte
        iny
        cpy #6
        bne field
        lda #$0F
        jmp encode_byte
.endproc

; Returns as the eighth byte of RAW_HEADER passes.
.proc find_header
        lda #SYNC_TRIES
        sta tries
next:   jsr count_try
        jsr await_sync
        ldx #0
byte:   bvc *
        clv
        lda HEAD
        cmp RAW_HEADER,x
        bne next
        inx
        cpx #8
        bne byte
        rts
.endproc

.proc count_try
        dec tries
        beq none
        rts
none:   lda #NO_HEADER
        jmp finish
.endproc

.proc await_sync
        ldx #0
        ldy #14                 ; 20 ms at 2 MHz
wait:   bit MECHANISM
        bpl found
        dex
        bne wait
        dey
        bne wait
        lda #NO_SYNC
        jmp finish
found:  lda HEAD
        clv
        rts
.endproc
