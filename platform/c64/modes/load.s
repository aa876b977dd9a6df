; Reads a whole file: from the cartridge, by the fast loader, or with the KERNAL's LOAD, which is the
; call that other fast loaders speed up.

        .include "c64.inc"
        .include "../hardware.inc"
        .include "../files.inc"

        .export load_program_file
        .import find_program_file, name_program_file, close_command, _file_read, _file_close
        .import call_kernal, open_channel, check_status, fail, file_error, name_length
        .import open_named, open_roms, try_fast_load
        .importzp ptr3

start           = ptr3
end             = LOAD_END
LONGER_TIMEOUT  = 2             ; the watchdog's high byte: 44 seconds in all
NOT_FOUND       = 4             ; LOAD's error when the drive sends nothing
NOT_PRESENT     = 5
VIC_BANK_BITS   = %00000011

        .code

; Reads a part of the program, less its load address, into memory.
; In: AX = the name; ptr3 = where. Clobbers: X, Y, ptr1, ptr4
; Out: A = file_error; LOAD_END = the end; C clear if it failed before it wrote anything
.proc load_program_file
        jsr find_program_file
        lda start
        sta end
        lda start + 1
        sta end + 1
        bcs from_drive

        jsr _file_read
        jsr _file_read
next:   jsr _file_read
        bmi written
        sta (end,x)
        inc end
        bne next
        inc end + 1
        bne next
.endproc

written:
        jsr _file_close
        sec
        rts

.proc from_drive
        lda #>CHARSET_RAM - 1
        jsr try_fast_load
        bcc written             ; file_close has only to wake the interrupt
        beq by_kernal
        jsr by_kernal
        sec
        rts
.endproc

.proc by_kernal
        lda name_length
        pha
        jsr open_drive
        pla
        clc
        ldx file_error
        bne close

        jsr name_program_file
        lda #LONGER_TIMEOUT
        sta CIA2_TB + 1
        lda #0
        sta KERNAL_STATUS
        ldx start
        ldy start + 1
        kernal LOAD
        stx end
        sty end + 1
        ldx #0
        stx CIA2_TB + 1
        php
        pha
        bcc answered
        cmp #NOT_PRESENT        ; Commodore's CHKIN would wait for ever for the status
        bne answered
        lda #FILE_NO_DRIVE
        jsr fail
answered:
        lda CIA2_PRA            ; fast loaders are careless of the bank, which shares this port
        and #<~VIC_BANK_BITS
        sta CIA2_PRA
        jsr check_status
        pla
        plp
        bcs refused
        sec
close:  php
        jsr close_drive
        plp
        rts

refused:
        lsr a
        eor #NOT_FOUND / 2      ; zero for that error and NOT_PRESENT
        cmp #1
        lda #FILE_FAILED
        jsr fail                ; keeps C
        jmp close
.endproc

; Open ROMs' LOAD silences the watchdog, so there the file is opened too, to see that it can be.
; Clobbers: A, X, Y, name_length
.proc open_drive
        lda #DATA
        bit open_roms
        bpl command_only
        jmp open_named
command_only:
        lda #0
        sta name_length
        lda #COMMAND
        jmp open_channel
.endproc

; Out: A = file_error. Clobbers: X, Y
.proc close_drive
        bit open_roms
        bpl command_only
        jmp _file_close
command_only:
        jmp close_command
.endproc
