; Reads a whole file with the KERNAL's LOAD, which is the call that fast loaders speed up.

        .include "c64.inc"
        .include "../hardware.inc"
        .include "../files.inc"

        .export load_program_file
        .import find_program_file, name_program_file, close_command, _file_read, _file_close
        .import call_kernal, open_channel, check_status, fail, file_error, name_length
        .import open_named, open_roms
        .importzp ptr2

end             = ptr2
LONGER_TIMEOUT  = 2             ; the watchdog's high byte: 44 seconds in all
NOT_FOUND       = 4             ; LOAD's error when the drive sends nothing
VIC_BANK_BITS   = %00000011

        .code

; Reads a part of the program, less its load address, into memory.
; In: AX = the name; ptr2 = where. Clobbers: X, Y, ptr1, ptr4
; Out: A = file_error; ptr2 = the end; C clear if it failed before it wrote anything
.proc load_program_file
        jsr find_program_file
        bcs from_drive

        jsr _file_read
        jsr _file_read
next:   jsr _file_read
        bmi read
        sta (end,x)
        inc end
        bne next
        inc end + 1
        bne next
read:   jsr _file_close
        sec
        rts
.endproc

.proc from_drive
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
        ldx end
        ldy end + 1
        kernal LOAD
        stx end
        sty end + 1
        ldx #0
        stx CIA2_TB + 1
        php
        pha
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
        eor #NOT_FOUND / 2      ; zero for that error and the next, which is that there is no drive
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
