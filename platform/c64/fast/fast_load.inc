; The fast loader's half in the C64, for the programs and their starters alike. The file that includes
; this gives it the macro `kernal`, `device` and `mend_byte`. The VIC must be in bank 3, with no sprites.

        .include "protocol.inc"

; The KERNAL's bytes for tape.
next_command    = $A7
patience        = $A8
count           = patience
header          = $A9
target          = $AC
page_limit      = $B0
has_written     = $B1

BUS_DATA_OUT    = %00100000
BAD_LINE        = 3             ; in every eight, the VIC stops the processor
COMMAND_CHANNEL = $6F

; In units of 1.6 seconds.
TIME_TO_START   = 1
TIME_FOR_BLOCK  = 4

; Reads files from a 1541 or 1571, less their load addresses. It may fail for any reason, and then
; leaves the drive to the KERNAL, which can tell the reason.
; In: NAME_BUFFER = their list (protocol.inc), and a 0; LOAD_END = where to put them;
;     A = a page that no block may start in.
; Out: C clear if they came whole; LOAD_END = the end of what came; has_written. Clobbers: A, X, Y
.proc fast_load
        sta page_limit
        lda #0
        sta next_command
        sta has_written
        lda KERNAL_ONLY
        bne refuse
        lda LOAD_VECTOR + 1     ; a cartridge that has hooked LOAD has a way of its own
        cmp #>KERNAL_ROM
        bcc refuse
        jsr send_command
        bne refuse
        lda device
        kernal TALK
        lda #COMMAND_CHANNEL
        kernal TKSA
model:  kernal ACPTR
        ldx count
        sta header,x
        inc count
        cpx #2
        bne model
        kernal UNTLK
        lda header + 1
        cmp #'4'
        beq known
        cmp #'7'
        bne refuse
known:  lda header
        cmp #'5'
        bne refuse
        lda header + 2
        cmp #'1' | $80
        bne refuse

upload: jsr send_command
        bne refuse
        lda count
        beq upload
        lda #BUS_DATA_OUT
        sta CIA2_PRA
        jsr receive_blocks
        lda #BUS_AT_REST
        sta CIA2_PRA
        cli
        rts
refuse: sec
        rts
.endproc

; Sends the next of `commands`, and after the last the list of files.
; Out: Z set if the drive took it; count is 0 unless it was the last. Clobbers: A, X, Y
.proc send_command
        lda #0
        sta KERNAL_STATUS
        lda device
        kernal LISTEN
        lda #COMMAND_CHANNEL
        kernal SECOND
        ror KERNAL_STATUS       ; Open ROMs says by the carry that nobody answers
        jsr next_command_byte
        sta count
byte:   jsr next_command_byte
        jsr send
        bne end
        dec count
        bne byte
        ldx next_command
        cpx #commands_end - commands
        bne end
name:   ldx count
        inc count
        lda NAME_BUFFER,x
        beq end
        jsr send
        beq name
end:    kernal UNLSN
        lda KERNAL_STATUS
done:   rts

; Open ROMs would wait for ever to send to nobody.
send:   ldx KERNAL_STATUS
        bne done
        kernal CIOUT
        jsr mend_byte
        lda #0
        rts
.endproc

.proc next_command_byte
        ldx next_command
        inc next_command
        lda commands,x
        rts
.endproc

; Out: C clear if the last block has come. Clobbers: A, X, Y
.proc receive_blocks
        cli
.ifdef ::KEYS_ARE_WATCHED
        lda KERNAL_ONLY
        bne fail
.endif
        lda LOAD_END + 1
        cmp page_limit
        bcs fail
        ldy #TIME_TO_START
        sty patience
        dey
await_busy:
        jsr count_down
        bit CIA2_PRA
        bvs await_busy
        lda #TIME_FOR_BLOCK
        sta patience
await_ready:
        jsr count_down
        bit CIA2_PRA
        bvc await_ready

        sei
        lda #header - 1
        sta target
        lda #0
        sta target + 1
        ldy #.sizeof(Header)
        jsr receive_bytes
        lda header + Header::kind
        cmp #MORE_BLOCKS
        beq sound
        cmp #LAST_BLOCK
        bne fail
sound:  sta has_written
        lda LOAD_END
        sbc #1                  ; C is set
        sta target
        lda LOAD_END + 1
        sbc #0
        sta target + 1
        ldy header + Header::length
        jsr receive_bytes

        lda header + Header::length
        tay
        clc
        adc LOAD_END
        sta LOAD_END
        bcc verify
        inc LOAD_END + 1
verify: lda header + Header::checksum
sum:    eor (target),y
        dey
        bne sum
        tax
        bne fail
        bit header + Header::kind
        .assert MORE_BLOCKS < $80 && LAST_BLOCK >= $80, error
        bpl receive_blocks
        clc
        rts

count_down:
        dex
        bne counted
        dey
        bne counted
        dec patience
        bne counted
        pla
        pla
fail:   sec
counted:
        rts
.endproc

; The pairs of bits are taken 17, 29, 41 and 54 cycles after asking, which is late in the drive's windows,
; since real lines take time to rise. From the look at the raster it takes 70 cycles, and
; there are 74 before a bad line; or, on the bad line itself, it is stopped before it asks.
; In: Y bytes go to target + 1. Clobbers: A, X, Y
.proc receive_bytes
        ldx #BUS_DATA_OUT
next:   lda VIC_HLINE
        and #7
        cmp #BAD_LINE - 1
        beq next
        lda #0
        sta CIA2_PRA
        pha
        pla
        nop
        nop
        nop
        lda CIA2_PRA
        .repeat 2
        lsr a
        lsr a
        nop
        nop
        eor CIA2_PRA
        .endrepeat
        lsr a
        lsr a
        bit target
        eor #$FF                ; a low line is a 1
        eor CIA2_PRA
        stx CIA2_PRA
        sta (target),y
        dey
        bne next
        rts
.endproc

.macro memory_command letter, address, length
        .byte length, "M-", letter
        .word address
.endmacro

.macro memory_write address, length
        memory_command 'W', address, 6 + length
        .byte length
.endmacro

MODEL_PLACE     = $E5C5         ; the end of the power-on message: "541" or "571"
LONGEST_WRITE   = 35
JOB_READ        = $80
JOB_SEEK        = $B0           ; takes the disk's ID; unlike the command I, it never knocks the head

; Each has its length first. The DOS is asked to read the reader, which is then checked and run.
commands:
        memory_command 'R', MODEL_PLACE, 6
        .byte 3
        memory_write DRIVE_DISK_CHANGED, 1
        .byte 1                 ; from here on the DOS trusts none of its buffers
        memory_write DRIVE_JOB_PLACES, 2 * READER_BLOCKS
        .repeat READER_BLOCKS, block
        .byte READER_TRACK, READER_SECTOR + READER_INTERLEAVE * block
        .endrepeat

        memory_write DRIVE_SPARE, @second - DRIVE_SPARE
        .org DRIVE_SPARE
        lda #DRIVE_CLOCK_OUT
        sta DRIVE_BUS
        lda #JOB_SEEK
        sta DRIVE_JOBS
@seek:  lda DRIVE_JOBS
        bmi @seek
        ldx #READER_BLOCKS - 1
        lda #JOB_READ
@job:   sta DRIVE_JOBS,x
        dex
        bpl @job
@wait:  lda DRIVE_JOBS
        .repeat READER_BLOCKS - 1, block
        ora DRIVE_JOBS + 1 + block
        .endrepeat
        bmi @wait
@second:
        .reloc

        memory_write @second, @end - @second
        .org @second
        lsr a                   ; 1 is success
        bne @refuse
        ldy #READER_MARK_SIZE - 1
@check: lda READER_MARK_PLACE,y
        cmp @mark,y
        bne @refuse
        dey
        bpl @check
        jmp READER_START
@refuse:
        inx                     ; to 0
        stx DRIVE_BUS
        rts
@mark:  .byte READER_MARK
@end:   .assert @second - DRIVE_SPARE <= LONGEST_WRITE && @end - @second <= LONGEST_WRITE, error
        .reloc

        memory_command 'E', DRIVE_SPARE, 5
commands_end:
