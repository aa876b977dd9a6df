; The fast loader's half in the drive. It finds files, reads their sectors and sends them. It never
; writes, calls nothing in the ROM, and returns to the DOS with the head where it found it.
; docs/fast-loader.md lists what it relies on.

        .include "protocol.inc"

        .import __FILES_LOAD__, __FILES_RUN__, __FILES_SIZE__
        .import __NAMES_LOAD__, __NAMES_RUN__, __NAMES_SIZE__

PORT_A_OUTPUTS  = $1803
PORT_A          = $180F
DOUBLE_SPEED    = $20           ; in a 1571
MECHANISM       = $1C00         ; bit 7 is clear during a sync mark
STEPPER         = $03
MOTOR_AND_LIGHT = $0C
DENSITY         = $60
HEAD            = $1C01
HEAD_CONTROL    = $1C0C
READING         = $EE           ; and each byte from the disk sets V

DIRECTORY_TRACK = 18
DIRECTORY_SECTORS = 18
LAST_TRACK      = 35
CLOSED_PROGRAM  = $82
LOCKED          = $40
PADDING         = $A0
LINK_SIZE       = 2
ADDRESS_SIZE    = 2

.struct Entry
        link            .word
        type            .byte
        place           .word
        name            .res 16
                        .res 9
        blocks          .word
.endstruct

; The disk controller's scratch bytes, which hold nothing between its jobs.
head_track      = $24
track           = $25
sector          = $26
wanted          = $27           ; the sector and the track, as a decoded header has them
header_check    = $29
syncs_left      = $2A
blocks_left     = $2B
list_index      = $2C
stack           = $2D
sum             = $52
tail            = $53           ; three bytes
header          = tail
scratch         = $56
entry           = $57
skipped         = $58           ; the bytes of a block before those to send
source          = $59           ; two bytes
high_nibble     = $5B
last_kind       = $5C           ; of this file's last block

; A sector is decoded with bits 0 and 3 of each nibble changed over, which is how the bus wants it.
.define swapped(byte) (((byte) & $66) | (((byte) >> 3) & $11) | (((byte) << 3) & $88))

        .include "sectors.inc"

; Out: X = 0
.macro move from, to, size
        .local next
        ldx #<size
next:   lda from - 1,x
        sta to - 1,x
        dex
        bne next
.endmacro

        .segment "START"

        .assert * = READER_MARK_PLACE, lderror
        .byte READER_MARK

.proc start
        lda DRIVE_BUFFERS       ; if the directory has grown over this file, one of its links ends
        and DRIVE_BUFFERS + $100
        and DRIVE_BUFFERS + $200
        beq refuse
        lda PORT_A_OUTPUTS
        and PORT_A
        and #DOUBLE_SPEED
        beq accept
refuse: sta DRIVE_BUS           ; neither value has the bit of an output
        rts

accept: sei
        move __FILES_LOAD__, __FILES_RUN__, __FILES_SIZE__
        move __NAMES_LOAD__, __NAMES_RUN__, __NAMES_SIZE__
        stx list_index
        lda HEAD_CONTROL
        pha
        lda MECHANISM
        pha
        ora #MOTOR_AND_LIGHT
        sta MECHANISM
        lda #READING
        sta HEAD_CONTROL
        tsx
        stx stack
        lda #READER_TRACK
        sta head_track
        lda DRIVE_DISK_ID
        eor DRIVE_DISK_ID + 1
        jsr swap_bits
        sta header_check
        jmp send_files
.endproc

        .segment "FILES"

.proc send_files
        jsr find_file
        lda #LINK_SIZE + ADDRESS_SIZE
next_block:
        sta skipped
        jsr read_next
        jsr send_block
        lda #LINK_SIZE
        ldx track
        bne next_block
        lda last_kind
        cmp #swapped LAST_BLOCK
        bne send_files
.endproc

; The C64 takes a free bus for a failure, unless it has had the last block.
.proc leave
        ldx stack
        txs
        lda #0
        sta DRIVE_BUS
        lda #READER_TRACK
        jsr seek
        pla
        sta MECHANISM
        pla
        sta HEAD_CONTROL

; The DOS stops the motor 3.8 seconds from now. A second and a half more, unless it is wanted sooner,
; spares a program that has just unpacked itself the wait for the motor.
        ldy #0
linger: jsr return
        bit DRIVE_BUS
        bmi wanted_back
        dex
        bne linger
        dey
        bne linger
wanted_back:
        cli
return: rts
.endproc

        .segment "NAMES"

; Looks for the list's next name, and leaves if the directory lacks it.
; Out: track, sector, blocks_left, last_kind; list_index is at the name after. Clobbers: A, X, Y
.proc find_file
        lda #DIRECTORY_TRACK
        sta track
        lda #1
        sta sector
        lda #DIRECTORY_SECTORS
        sta blocks_left
next_sector:
        jsr read_next
        lda #0
next_entry:
        sta entry
        tay
        lda contents + Entry::type,y
        and #<~LOCKED           ; a bit that the bus leaves in its place
        cmp #swapped CLOSED_PROGRAM
        bne other
        ldx list_index
letter: lda contents + Entry::name,y
        jsr swap_bits
        iny
        inx
        cmp DRIVE_FILE_LIST - 1,x
        beq letter
        cmp #PADDING
        beq name_ended
        tya                     ; a name of 16 letters has no padding
        and #.sizeof(Entry) - 1
        cmp #.sizeof(Entry::name) + 1
        bne other
name_ended:
        ldy #swapped LAST_BLOCK
        lda DRIVE_FILE_LIST - 1,x
        cmp #','
        beq found
        ldy #swapped MORE_BLOCKS
        cmp #':'
        beq found
other:  lda entry
        clc
        adc #.sizeof(Entry)
        bcc next_entry
        bcs next_sector

found:  stx list_index
        sty last_kind
        ldy entry
        lda contents + Entry::blocks,y
        jsr swap_bits
        sta blocks_left
        .repeat Entry::place
        iny
        .endrepeat
        jmp take_place
.endproc

        .segment "SENDING"

; Sends the sector's bytes after the first `skipped`, and leaves unless the C64 is waiting for them.
; In: as read_next left it. Clobbers: A, X, Y, sum
.proc send_block
        lda sum                 ; the disk's own checksum, less the bytes that stay here
        ldy skipped
before: eor contents - 1,y
        dey
        bne before
        ldx track
        beq last_block
        ldx #swapped MORE_BLOCKS
        dey
        bne have_end
last_block:
        ldx last_kind
after:  dey
        cpy sector              ; in place of a link: the index of the file's last byte
        beq have_end
        eor contents,y
        bcs after
have_end:
        sta header + Header::checksum
        stx header + Header::kind
        tya
        sec
        sbc skipped
        bcc fail
        adc #0                  ; and the carry
        sta sum
        jsr swap_bits
        sta header + Header::length

        lda DRIVE_BUS
        and #DRIVE_ATN_IN | DRIVE_JUMPERS | DRIVE_DATA_IN
        tax
        bmi fail
        lsr a
        bcc fail
        lda #header - 1
        sta source
        lda #0
        sta source + 1
        ldy #.sizeof(Header)
        jsr send_bytes
        .assert <(contents - 1) = 0, error
        lda skipped
        sta source
        lda #>contents
        sta source + 1
        ldy sum
        jsr send_bytes
        lda #DRIVE_CLOCK_OUT
        sta DRIVE_BUS
        rts
fail:   jmp leave
.endproc

; The pairs of bits go out 6 to 13 cycles after the C64 asks, and then every 12. It is ready again 34
; cycles after the last. Any change on the bus counts as asking, so a C64 that has gone cannot hold it.
; In: Y bytes from source + 1; X = the port as it reads while the C64 waits. Clobbers: A, Y
.proc send_bytes
next:   lda (source),y
        lsr a
        lsr a
        stx DRIVE_BUS           ; none of its bits is an output: this lets go of both lines
        lsr a
        lsr a
        sta high_nibble
        lda (source),y
        and #$0F
wait:   cpx DRIVE_BUS
        beq wait
        sta DRIVE_BUS
        asl a
        and #$0F
        nop
        nop
        sta DRIVE_BUS
        lda high_nibble
        nop
        bit high_nibble
        sta DRIVE_BUS
        asl a
        and #$0F
        dey
        nop
        sta DRIVE_BUS
        bne next
        .assert >* = >next, lderror, "a branch across a page takes a cycle more"
        nop
        nop
        nop
        nop
        stx DRIVE_BUS
        rts
.endproc

; Changes a byte to the bus's order, or back. In and out: A. Keeps X and Y.
.proc swap_bits
        sta scratch
        lsr a
        lsr a
        lsr a
        eor scratch
        and #$11                ; where the two bits differ
        sta high_nibble
        asl a
        asl a
        asl a
        ora high_nibble
        eor scratch
        rts
.endproc

; In: A = the track. Clobbers: A, X, Y
.proc seek
        ldy #1
        cmp head_track
        beq arrived
        bcs step
        ldy #<-1
step:   pha
        tya
        clc
        adc head_track
        sta head_track
        jsr half_step
        jsr half_step
        pla
        bne seek

arrived:
        tax
        lda MECHANISM
        ora #DENSITY
        .repeat 3, zone
        cpx #.mid(2 * zone, 1, {18, 25, 31})
        bcc set
        sbc #DENSITY / 3
        .endrepeat
set:    sta MECHANISM
        rts
.endproc

; Takes 6 ms. In: Y = 1 or -1. Clobbers: A, X
.proc half_step
        tya
        clc
        adc MECHANISM
        eor MECHANISM
        and #STEPPER
        eor MECHANISM
        sta MECHANISM
        ldx #0
wait:   jsr done
        pha
        pla
        dex
        bne wait
done:   rts
.endproc
